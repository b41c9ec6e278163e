// @host node
function slow() { console.log('slow'); }
function quick() { console.log('quick'); }
function never() { console.log('never'); }
function busy() {
  sim.work(50);
  console.log('busy');
}

setTimeout(slow, 100);
setTimeout(quick, 30);
setTimeout(busy, 10);
setTimeout(never, 5000).unref();

process.on('exit', function bye() {
  console.log('exit');
});
