// @host node
process.on('beforeExit', () => console.log('never'));
process.on('exit', (code) => console.log('exit', code));
setImmediate(() => {
  process.nextTick(() => console.log('never'));
  process.stdout.write('leaving\n');
  try { process.exit(3); } finally { console.log('never'); }
});
