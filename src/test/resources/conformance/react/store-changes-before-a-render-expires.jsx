import { startTransition, useSyncExternalStore } from 'react';
import { createRoot } from 'react-dom/client';

let value = 0;
const subscribe = () => () => {};

function Reader({ ms }) {
  const seen = useSyncExternalStore(subscribe, () => value);
  console.log('read', seen);
  sim.work(ms);
  return seen;
}

const root = createRoot(document.getElementById('root'));
startTransition(() => root.render([6, 7, 5100, 1].map((ms) => <Reader key={ms} ms={ms} />)));
setTimeout(() => value++, 1);
