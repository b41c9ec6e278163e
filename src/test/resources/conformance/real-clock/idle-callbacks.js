const log = (text) => () => console.log(text);
const roughly = (deadline) => (deadline.timeRemaining() > 35 ? 'long' : deadline.timeRemaining() > 0 ? 'short' : 'none');
const idle = (name, options) =>
  requestIdleCallback((deadline) => console.log(name, roughly(deadline), deadline.didTimeout), options);

setTimeout(() => {
  idle('at rest');
  cancelIdleCallback(idle('never'));
  scheduler.postTask(log('background'), { priority: 'background' });
  setTimeout(log('timer'));
}, 200);

setTimeout(() => {
  idle('before a timer');
  setTimeout(log('the timer'), 25);
}, 400);

setTimeout(() => {
  requestIdleCallback(log('patient'));
  idle('impatient', { timeout: 20 });
  let left = 6;
  const busy = () => (sim.work(10), --left ? scheduler.postTask(busy) : console.log('busy no more'));
  busy();
}, 600);

setTimeout(() => {
  requestIdleCallback(() => {
    console.log('first');
    requestIdleCallback(log('next period'));
    setTimeout(log('timer between'));
  });
  requestIdleCallback(log('second'));
}, 900);

setTimeout(() => requestAnimationFrame(() => {
  idle('between frames');
  requestAnimationFrame(log('next frame'));
}), 1200);
