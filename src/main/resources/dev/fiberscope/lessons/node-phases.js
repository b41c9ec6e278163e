// @host node
const fs = require('node:fs');
const { log } = console;
const { port1 } = new MessageChannel();
port1.on('close', closed);

function read() {
  setTimeout(ring, 1);
  setImmediate(outer);
  Promise.resolve().then(micro);
}
function outer() {
  log('outer');
  setImmediate(inner);
  port1.close();
  sim.work(2); // ring comes due
}
function micro() { log('micro'); }
function inner() { log('inner'); }
function ring() { log('ring'); }
function closed() { log('closed'); }

fs.readFile(__filename, read);
