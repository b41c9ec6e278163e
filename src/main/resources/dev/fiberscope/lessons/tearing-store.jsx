// @react 19.0-rc
import { startTransition, useSyncExternalStore }
  from 'react';
import { createRoot } from 'react-dom/client';

let price = 1;
const listeners = new Set();
function subscribe(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function Price() {
  const shown =
    useSyncExternalStore(subscribe, () => price);
  sim.work(3);
  return <li>{shown}</li>;
}

const root =
  createRoot(document.getElementById('root'));
const prices = Array.from({ length: 6 },
  (_, n) => <Price key={n} />);
startTransition(() => root.render(prices));

setTimeout(function raise() {
  price = 2;
  listeners.forEach((tell) => tell());
}, 1);
