// An Immediate task makes a sync update, and React's own task gets to it before any microtask can.
import { startTransition, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { unstable_ImmediatePriority, unstable_scheduleCallback } from 'scheduler';

let setCount;

function Slow({ count }) {
  console.log('Slow', count);
  sim.work(3);
}

function App() {
  const [count, set] = useState(0);
  setCount = set;
  return [0, 1, 2].map((key) => <Slow key={key} count={count} />);
}

createRoot(document.getElementById('root')).render(<App />);
setTimeout(() => {
  startTransition(() => setCount(1));
  unstable_scheduleCallback(unstable_ImmediatePriority, () => setCount(2));
}, 20);
