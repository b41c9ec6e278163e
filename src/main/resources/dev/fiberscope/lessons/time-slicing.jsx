// @react 19.0-rc
import { startTransition, useState }
  from 'react';
import { createRoot } from 'react-dom/client';
import * as S from 'scheduler';
const schedule = S.unstable_scheduleCallback;
const later = (delay, priority, callback) =>
  schedule(priority, callback, { delay });
const [UserBlocking, Low, Idle] = [2, 4, 5];

function Row({ page }) {
  sim.work(2); // a slow component
  return <li>{page}</li>;
}
function App() {
  const [page, setPage] = useState('old');
  function next() {
    schedule(Idle, function prefetch() {});
    schedule(Low, function save() {});
    later(25, Low, function report() {});
    later(20, UserBlocking, function ping() {});
    startTransition(() => setPage('new'));
  }
  const rows = [1, 2, 3, 4, 5, 6, 7, 8].map(
    (n) => <Row key={n} page={page} />);
  return <>
    <button onClick={next}>Next</button>
    <input id="like" type="checkbox" /> Like
    {rows}
  </>;
}

createRoot(document.getElementById('root'))
  .render(<App />);
sim.click('button', { at: 100 });
sim.click('#like', { at: 103 });
