// Two roots wait to show their content at the same moment. Before the second commits, the first one's effect commits it twice.
// React 19.3 then commits the older tree as well, without taking that for a change of fallback.
import { Suspense, useEffect, useInsertionEffect, useTransition } from 'react';
import { createRoot } from 'react-dom/client';

const load = (ms, value) => {
  const promise = new Promise((resolve) => setTimeout(resolve, ms)).then(() => (promise.value = value));
  return promise;
};
const data = load(40, 'data ');
const late = load(400, 'late ');
let start;
let starts = 4;

function Pending() {
  const [pending, startTransition] = useTransition();
  start = startTransition;
  sim.work(3);
  return pending ? 'pending ' : '';
}
function Data({ promise }) {
  useInsertionEffect(() => {
    console.log('insert');
    return () => console.log('remove');
  }, []);
  if (!promise.value) throw promise;
  return promise.value;
}
function App() {
  useEffect(() => {
    console.log('effect');
    if (starts-- > 0) start(() => {});
    return () => console.log('clean up');
  }, []);
  return <><Data promise={data} /><Pending /></>;
}
const box = () => document.body.appendChild(document.createElement('div'));
createRoot(box()).render(<Suspense fallback="wait "><App /></Suspense>);
createRoot(box()).render(<Suspense fallback="wait "><App /></Suspense>);
createRoot(box()).render(<Suspense fallback="wait "><Data promise={late} /></Suspense>);
