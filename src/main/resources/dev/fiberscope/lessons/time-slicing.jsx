// @react 19.0-rc
import { startTransition, useState } from 'react';
import { createRoot } from 'react-dom/client';
import * as S from 'scheduler';
const schedule = S.unstable_scheduleCallback;
const [Urgent, Low, Idle] = [2, 4, 5]; // priorities

function Row({ page }) {
  sim.work(2); // a slow component
  return <li>{page}</li>;
}
function App() {
  const [page, setPage] = useState('old');
  function next() {
    schedule(Idle, function prefetch() {});
    schedule(Low, function save() {});
    schedule(Low, function report() {}, { delay: 40 });
    schedule(Urgent, function ping() {}, { delay: 20 });
    startTransition(() => setPage('new'));
  }
  const rows = [1, 2, 3, 4, 5, 6, 7, 8].map(
    (n) => <Row key={n} page={page} />);
  return <>
    <button onClick={next}>Next</button>
    <label><input type="checkbox" /> Like</label>
    {rows}
  </>;
}
const root = createRoot(document.getElementById('root'));
root.render(<App />);
sim.click('button', { at: 100 });
sim.click('input', { at: 103 });
