const post = (then) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = then;
  port2.postMessage(0);
};
function race(name, millis) {
  post(() => console.log(name, 'message'));
  requestAnimationFrame(() => console.log(name, 'frame'));
  sim.work(millis);
}
setTimeout(() => race('at rest', 40), 300);
setTimeout(() => requestAnimationFrame(() => requestAnimationFrame(() => post(() => race('after a frame', 40)))), 600);
setTimeout(() => requestAnimationFrame(() => requestAnimationFrame(() => post(() => race('starved', 130)))), 900);
