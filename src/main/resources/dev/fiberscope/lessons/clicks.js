document.body.innerHTML = '<button>Go</button>';
const button = document.querySelector('button');
function timer() { console.log('timer'); }
function micro() { console.log('micro'); }

button.addEventListener('click', function first() {
  setTimeout(timer, 0);
  queueMicrotask(micro);
  sim.work(20);
  console.log('first');
});
button.addEventListener('click', function second() {
  sim.work(20);
  console.log('second');
});

sim.click('button', { at: 20 }); // a person
setTimeout(function robot() {
  button.click(); // a script
}, 100);
