const post = (then) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = then;
  port2.postMessage(0);
};
document.body.innerHTML = '<button>go</button>';
document.querySelector('button').onclick = () => {
  setTimeout(() => console.log('timer'), 10);
  requestAnimationFrame(() => post(() => console.log('message from the frame')));
  post(() => console.log('message'));
  sim.work(40);
};
sim.click('button', { at: 300 });
