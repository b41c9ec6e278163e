// @host node
class Point {
  constructor() {
    this.x = 1;
  }
}
class Point3 extends Point {}
const loop = { name: 'loop' };
loop.self = loop;
const lines = (text) => text.split('\n').forEach((line) => console.log(line));
const { inspect } = require('util');

console.log([], {}, [[]], [{}], new Point(), Point, Point3, class {}, () => {}, async function load() {});
console.log({ a: { b: { c: { d: 1 } } } }, [[[[1]]]], { list: [new Point()] }, loop);
console.log({ 'a-b': 1, 2: 'two', [Symbol('s')]: null, $: undefined }, ["it's", 'a\nb', '"\'']);
console.log([1, , , 4], new Array(5), Object.assign([1], { extra: true }), new Uint8Array(2));
console.log(new Set([1, 'a']), new Map([[{ k: 1 }, [2]]]), new Map(), new WeakMap(), Object.create(null));
console.log(new Date(0), /a+/gi, new Number(1), new String('s'), [-0, NaN, 1e21, 5n]);
console.log({ get a() { return 1; }, set b(_) {}, get c() { return 1; }, set c(_) {} }, new Proxy({ p: 1 }, {}));
console.log((function* numbers() {})(), function* numbers() {}, Object.assign(function f() {}, { n: 1 }));
console.log((function () { return arguments; })(1, 2), { [Symbol.toStringTag]: 'T' }.toString(), Math);
const rejected = Promise.reject(3);
rejected.catch(() => {});
console.log(rejected, Promise.resolve({ done: true }), [Promise.resolve()]);
console.log('%s|%d|%i|%f|%j|%O|%c|%%|%s', [1], '4.5', 4.5, '2.5x', { a: 1 }, { b: 2 }, 'color: red');
console.log('%s %s %d', { toString: () => 'own' }, -0, {}, 'rest', '100%');
console.log('100%%');
console.log();
lines(inspect(Array.from({ length: 7 }, (_, i) => i)));
lines(inspect(Array.from({ length: 120 }, (_, i) => i * i)));
lines(inspect('abcdefghijklmnopqrstuvwxyz'.split('').map((letter, i) => letter.repeat(1 + (i % 5)))));
lines(inspect({ status: 'fulfilled', value: { id: 1, title: 'a title that is long enough to wrap' }, more: [1, 2] }));
lines(inspect([{ a: { b: [1] } }, { text: `${'first line '.repeat(8)}\nsecond line` }]));
lines(inspect({ a: { b: { c: { d: { e: 1 } } } } }, { depth: null }));
lines(inspect(['가나다', '라', '마바', '사', '아자차카', '타', '파', '하']));
console.group('group');
console.log('inside');
console.groupEnd();
console.count();
console.count('x');
console.count();
console.countReset();
console.count();
console.assert(true, 'not shown');
console.dir({ a: { b: 1 } }, { depth: 0 });
