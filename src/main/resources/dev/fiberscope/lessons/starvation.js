// @host node
// @max-steps 600
const fs = require('node:fs');

fs.readFile(__filename, function read() {
  console.log('read');
});

function again() {
  sim.work(1);
  process.nextTick(again);
}
again();
