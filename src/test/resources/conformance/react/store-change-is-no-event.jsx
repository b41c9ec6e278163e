import { Suspense, useState, useSyncExternalStore } from 'react';
import { createRoot } from 'react-dom/client';

let value = 0;
let notify;
let suspend;
const subscribe = (listener) => void (notify = listener);
const never = new Promise(() => {});

function Content() {
  const [waits, setWaits] = useState(false);
  suspend = () => setWaits(true);
  const seen = useSyncExternalStore(subscribe, () => value);
  if (waits) throw never;
  return seen;
}

createRoot(document.getElementById('root')).render(<Suspense fallback="wait"><Content /></Suspense>);
setTimeout(() => (value++, notify()), 20);
setTimeout(() => suspend(), 50);
