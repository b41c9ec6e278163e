const log = (text) => () => console.log(text);
const rivals = () => {
  for (const priority of ['background', 'user-visible', 'user-blocking']) scheduler.postTask(log(priority), { priority });
};
const resume = async (name) => {
  rivals();
  await scheduler.yield();
  console.log('resumed', name);
};
const pause = () => new Promise((done) => setTimeout(done, 5));
const background = (task) => scheduler.postTask(task, { priority: 'background' });

resume('script');
setTimeout(() => scheduler.postTask(() => resume('blocking'), { priority: 'user-blocking' }), 100);
setTimeout(() => background(async () => { await pause(); await resume('after an await'); }), 200);
setTimeout(() => background(() => queueMicrotask(() => resume('in a microtask'))), 300);
setTimeout(() => background(() => void setTimeout(() => resume('in a timer'))), 400);
setTimeout(() => {
  const { promise, resolve } = Promise.withResolvers();
  promise.then(() => resume('only resolved there'));
  background(resolve);
}, 500);
setTimeout(() => requestIdleCallback(() => resume('idle')), 600);
setTimeout(() => {
  const controller = new TaskController();
  scheduler.postTask(async () => {
    scheduler.postTask(() => controller.abort(), { priority: 'user-blocking' });
    await scheduler.yield().catch((error) => console.log(error.name));
  }, { signal: controller.signal });
}, 800);
