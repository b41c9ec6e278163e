// @host node
const fs = require('node:fs');
function ring() { console.log('timeout'); }
function soon() { console.log('immediate'); }

fs.readFile(__filename, function read() {
  setTimeout(ring, 0);
  setImmediate(soon);
  sim.work(2); // the timer is overdue
});
