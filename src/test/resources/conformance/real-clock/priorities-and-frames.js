const button = document.body.appendChild(document.createElement('button'));
button.textContent = 'go';
const log = (text) => () => console.log(text);
button.addEventListener('click', async () => {
  button.textContent = 'clicked';
  requestAnimationFrame(log('frame after the click'));
  scheduler.postTask(log('blocking after the click'), { priority: 'user-blocking' });
  await scheduler.yield();
  console.log('resumed after the click');
});
sim.click('button', { at: 205 });

// A chain that outranks a frame holds it off, until there has been none for 100 ms.
const chain = (name, next) => requestAnimationFrame(async () => {
  let painted = false;
  requestAnimationFrame(() => (painted = true));
  const start = performance.now();
  while (!painted) {
    await next();
    sim.work(5);
  }
  console.log(name, performance.now() - start > 80 ? 'starves the frame' : 'lets the frame in');
});
setTimeout(() => chain('yield', () => scheduler.yield()), 400);
setTimeout(() => chain('user-blocking', () => scheduler.postTask(() => {}, { priority: 'user-blocking' })), 700);
setTimeout(() => chain('user-visible', () => scheduler.postTask(() => {})), 1000);
setTimeout(() => chain('background', () => scheduler.postTask(() => {}, { priority: 'background' })), 1200);
