// @host node
// @max-steps 600
const fs = require('node:fs');

function read() {
  console.log('read');
}
fs.readFile(__filename, read);

function again() {
  sim.work(1);
  process.nextTick(again);
}
again();
