// @host node
const { log } = console;
function busy() {
  sim.work(50);
  log('busy');
}
function quick() { log('quick'); }
function never() { log('never'); }
function slow() {
  log('slow');
  setTimeout(never, 5000).unref();
}

setTimeout(slow, 100);
setTimeout(quick, 30);
setTimeout(busy, 10);
process.on('exit', function bye() {
  log('exit');
});
