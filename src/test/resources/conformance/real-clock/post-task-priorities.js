const log = (text) => () => console.log(text);
const { port1, port2 } = new MessageChannel();
port1.onmessage = log('message');
scheduler.postTask(log('background'), { priority: 'background' });
setTimeout(log('timer'));
scheduler.postTask(log('visible'));
port2.postMessage(null);
scheduler.postTask(() => {
  console.log('blocking 1');
  queueMicrotask(log('microtask'));
  scheduler.postTask(log('blocking 3'), { priority: 'user-blocking' });
}, { priority: 'user-blocking' });
scheduler.postTask(log('blocking 2'), { priority: 'user-blocking' });

setTimeout(() => {
  scheduler.postTask(log('delayed background'), { priority: 'background', delay: 5 });
  setTimeout(log('delayed timer'), 10);
  scheduler.postTask(log('delayed blocking'), { priority: 'user-blocking', delay: 20 });
  sim.work(40);
}, 200);

setTimeout(async () => {
  console.log(await scheduler.postTask(() => 'result'));
  await scheduler.postTask(() => { throw new Error('thrown'); }).catch((error) => console.log(error.message));
  await scheduler.postTask(() => {}, { priority: 'soon' }).catch((error) => console.log(error.name));
  await scheduler.postTask(() => {}, { delay: -1 }).catch((error) => console.log(error.name));
  await scheduler.postTask().catch((error) => console.log(error.name));
  scheduler.postTask(() => Promise.resolve().then(log('own microtask')) && 0).then(log('settled'));
}, 500);
