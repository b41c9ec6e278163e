class Store extends EventTarget {}
const store = new Store();
const stop = new AbortController();
const handler = { handleEvent(event) { console.log('object', event.detail.n, this === handler); } };
store.addEventListener('change', handler, { signal: stop.signal });
store.addEventListener('change', handler);
store.addEventListener('change', (event) => { event.preventDefault(); queueMicrotask(() => console.log('microtask')); }, { once: true });
store.addEventListener('change', () => { throw new Error('in a listener'); }, { once: true });
store.addEventListener('change', (event) => event.preventDefault(), { passive: true });
const send = (n) => console.log(store.dispatchEvent(new CustomEvent('change', { detail: { n }, cancelable: true })));
send(1);
send(2);
stop.abort();
send(3);
window.onerror = (message, file, line, column, error) => console.log('onerror', message, error.message);
setTimeout(() => { throw new RangeError('later'); });
addEventListener('ping', (event) => console.log(event.eventPhase, event.composedPath().length, window.event === event));
root.dispatchEvent(new Event('ping', { bubbles: true }));
console.log(window.event);
