// @host node
function ring() {
  console.log('timeout');
}
function soon() {
  console.log('immediate');
}

function read() {
  setTimeout(ring, 0);
  setImmediate(soon);
  sim.work(2); // the timer is overdue
}
const fs = require('node:fs');
fs.readFile(__filename, read);
