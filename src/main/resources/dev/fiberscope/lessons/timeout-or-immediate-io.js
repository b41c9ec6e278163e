// @host node
const fs = require('node:fs');
function timeout() { console.log('timeout'); }
function immediate() { console.log('immediate'); }

fs.readFile(__filename, function read() {
  setTimeout(timeout, 0);
  setImmediate(immediate);
  sim.work(2); // the timer is overdue
});
