// @host node
process.on('uncaughtException', (error, origin) => console.log(origin, error.message));
process.once('unhandledRejection', (reason) => console.log('unhandled', reason));
process.on('rejectionHandled', () => console.log('handled late'));
const late = Promise.reject('first');
process.nextTick(() => console.log('tick'));
setImmediate(() => {
  late.catch(() => console.log('caught'));
  setTimeout(() => { throw new Error('in a timer'); }, 5);
  setTimeout(() => Promise.reject(new Error('second')), 60);
});
