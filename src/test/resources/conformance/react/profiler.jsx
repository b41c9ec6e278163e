// @since 19.3
// @build development
import { Profiler, memo, useState } from 'react';
import { createRoot } from 'react-dom/client';

const Still = memo(() => (sim.work(3), 'still '));
function Counter() {
  const [count, setCount] = useState(0);
  sim.work(2);
  return <button onClick={() => setCount(count + 1)}>{count}<Still /></button>;
}

const onRender = (...values) => console.log(...values);
createRoot(document.getElementById('root')).render(
  <Profiler id="outer" onRender={onRender}>
    <Profiler id="counter" onRender={onRender}><Counter /></Profiler>
    <Profiler id="still" onRender={onRender}><Still /></Profiler>
  </Profiler>,
);
sim.click('button', { at: 100 });
