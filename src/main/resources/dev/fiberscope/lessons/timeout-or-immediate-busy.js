// @host node
function ring() {
  console.log('timeout');
}
function soon() {
  console.log('immediate');
}

setTimeout(ring, 0);
setImmediate(soon);

const end = performance.now() + 2;
while (performance.now() < end) {}
