const go =
  document.createElement('button');
go.textContent = 'Go';
document.body.append(go);
const { log } = console;

function micro() { log('micro'); }
function first() {
  queueMicrotask(micro);
  log('first');
}
function second() { log('second'); }
function robot() { go.click(); }

go.addEventListener('click', first);
go.addEventListener('click', second);
sim.click('button', { at: 20 });
setTimeout(robot, 100);
