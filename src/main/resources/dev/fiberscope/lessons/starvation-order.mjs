// @host node
function promise() {
  console.log('promise');
}
function tick() {
  console.log('tick');
}

Promise.resolve().then(promise);
process.nextTick(tick);
