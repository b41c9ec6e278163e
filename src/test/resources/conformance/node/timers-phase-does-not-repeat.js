// @host node
/** @param {number} ms */
function spin(ms) {
  for (const end = performance.now() + ms; performance.now() < end; );
}
const idle = () => setTimeout(() => {}, 2);

/** @type {(name: string, inTimer: () => void, inMicrotask: () => void) => Promise<void>} */
function round(name, inTimer, inMicrotask) {
  setTimeout(() => {
    setTimeout(() => console.log(name, 'timer'), 5);
    setImmediate(() => console.log(name, 'immediate'));
    inTimer();
    Promise.resolve().then(inMicrotask);
  }, 1);
  return new Promise((done) => setTimeout(done, 150));
}

(async () => {
  await round('slow microtask:', () => {}, () => spin(10));
  await round('slow microtask sets a timer:', () => {}, () => (spin(10), idle()));
  await round('timer set before the slow part:', () => {}, () => (idle(), spin(10)));
  await round('slow callback, microtask sets a timer:', () => spin(10), idle);
  await round('slow callback sets a timer:', () => (spin(10), idle()), () => {});
})();
