// @react 19.0-rc
import { startTransition, useState } from 'react';
import { createRoot } from 'react-dom/client';
import {
  unstable_scheduleCallback as schedule,
  unstable_UserBlockingPriority as Urgent,
  unstable_LowPriority as Low,
  unstable_IdlePriority as Idle,
} from 'scheduler';

function Row({ page }) {
  sim.work(2); // a slow component
  return <li>{page}</li>;
}

function App() {
  const [page, setPage] = useState('old');
  function next() {
    schedule(Idle, prefetch);
    schedule(Low, save);
    schedule(Low, report, { delay: 40 });
    schedule(Urgent, ping, { delay: 9 });
    startTransition(() => setPage('new'));
  }
  const rows = [1, 2, 3, 4, 5, 6, 7, 8].map(
    (n) => <Row key={n} page={page} />);
  return <><button onClick={next}>Next</button>{rows}</>;
}

function prefetch() { console.log('prefetch'); }
function save() { console.log('save'); }
function report() { console.log('report'); }
function ping() { console.log('ping'); }

createRoot(document.getElementById('root')).render(<App />);
sim.click('button', { at: 50 });
