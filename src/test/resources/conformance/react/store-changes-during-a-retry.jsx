// Content that a retry reveals reads a store that changes between slices. React 18 commits it torn, then repairs it.
import { Suspense, useSyncExternalStore } from 'react';
import { createRoot } from 'react-dom/client';

let value = 0;
let ready = false;
const data = new Promise((resolve) => setTimeout(resolve, 400)).then(() => (ready = true));
const subscribe = () => () => {};

function Cell() {
  sim.work(3);
  return useSyncExternalStore(subscribe, () => value);
}
function Row() {
  if (!ready) throw data;
  return [0, 1, 2, 3, 4].map((key) => <Cell key={key} />);
}

createRoot(document.getElementById('root')).render(<Suspense fallback="loading"><Row /></Suspense>);
setTimeout(() => value++, 402);
