// @host browser
const original = { list: [1, { when: new Date(5) }], map: new Map([['k', new Set([2])]]) };
original.self = original;
const copy = structuredClone(original);
console.log(copy.self === copy, copy.list[1].when.getTime(), copy.map.get('k').has(2), copy.list === original.list);
try { structuredClone(() => {}); } catch (error) { console.log(error.name); }
addEventListener('message', (event) => console.log('message', event.data, event.source === window));
postMessage('first', '*');
Promise.resolve().then(() => console.log('microtask'));
console.log(btoa('hi'), atob('aGk='), setTimeout(() => {}), typeof setImmediate, name === '');
