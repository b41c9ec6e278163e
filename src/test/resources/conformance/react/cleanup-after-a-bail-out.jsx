// React 18 copies a clean-up into each render. After one that bails out, the copy misses what a reveal does.
import { Suspense, useLayoutEffect, useReducer, useState } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

const never = new Promise(() => {});
let runs = 0;
let dispatch;
let setWaiting;

function Measured() {
  const [count, add] = useReducer((sum, more) => sum + more, 0);
  dispatch = add;
  useLayoutEffect(() => {
    const run = ++runs;
    console.log('layout', run);
    return () => console.log('undo', run);
  }, [count]);
  return count;
}

function Waiter() {
  const [waiting, set] = useState(false);
  setWaiting = set;
  if (waiting) throw never;
}

flushSync(() => createRoot(document.getElementById('root')).render(<Suspense fallback="loading"><Measured /><Waiter /></Suspense>));
flushSync(() => dispatch(0));
flushSync(() => setWaiting(true));
flushSync(() => setWaiting(false));
flushSync(() => dispatch(1));
