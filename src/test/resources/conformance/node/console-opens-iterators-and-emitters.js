// @host node
const EventEmitter = require('events');

const map = new Map([['a', 1], ['b', { deep: true }]]);
const set = new Set([1, 2, 3]);
console.log(map.keys(), map.values(), map.entries());
console.log(set.values(), set.entries(), new Set().keys());
const begun = set.values();
begun.next();
console.log({ begun });
console.log([...begun], begun);
console.log([1].values(), 'a'[Symbol.iterator](), 'a'.matchAll(/a/g), (function* () {})(), (async function* () {})());

const emitter = new EventEmitter();
console.log(emitter);
function greet() {}
emitter.on('hello', greet).on('hello', () => {}).once('bye', greet).setMaxListeners(3);
console.log(emitter);
emitter.off('hello', greet).emit('bye');
console.log(emitter);
class Door extends EventEmitter {
  open = false;
}
console.log(new Door().on('knock', greet));
