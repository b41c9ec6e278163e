// @host node
const fs = require('node:fs');
const { log } = console;
const { port1 } = new MessageChannel();
port1.on('close', function closed() { log('closed'); });

let turns = 0, timer;
function count() {
  log('turn', ++turns);
  if (turns === 2) clearInterval(timer);
}
function outer() {
  log('outer');
  setImmediate(function inner() { log('inner'); });
  port1.close();
  sim.work(2); // the interval comes due
}

fs.readFile(__filename, function read() {
  timer = setInterval(count, 1);
  setImmediate(outer);
  Promise.resolve()
    .then(function one() { log('one'); })
    .then(function two() { log('two'); });
});
