// @host node
const { log } = console;
function slow() { log('slow'); }
function quick() { log('quick'); }
function never() { log('never'); }
function busy() {
  sim.work(50);
  log('busy');
}

setTimeout(slow, 100);
setTimeout(quick, 30);
setTimeout(busy, 10);
setTimeout(never, 5000).unref();

process.on('exit', function bye() {
  log('exit');
});
