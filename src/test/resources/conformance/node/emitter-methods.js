// @host node
const EventEmitter = require('events');
class Door extends EventEmitter {}
const door = new Door();
const second = () => console.log('second');
door.on('open', function () { console.log('first', this === door); door.off('open', second); });
door.on('open', second).prependOnceListener('open', (who) => console.log('once', who));
console.log(door.emit('open', 'cat'), door.emit('open'), door.emit('shut'), door.listenerCount('open'), door.eventNames());
try { door.emit('error', new Error('jammed')); } catch (error) { console.log(error.message); }
const { port1, port2 } = new MessageChannel();
port1.on('message', (data) => { console.log('message', data); port1.close(); });
port2.postMessage({ n: 1 });
setImmediate(() => console.log('immediate'));
