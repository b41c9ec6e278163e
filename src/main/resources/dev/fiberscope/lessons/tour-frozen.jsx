// @react 19.0-rc
// @cpu free
import { useState } from 'react';
import { createRoot } from 'react-dom/client';

function Row({ n }) {
  sim.work(2); // a slow component
  return <p>Result {n + 1}</p>;
}

function App() {
  const [count, setCount] = useState(0);
  function load() {
    setCount(240);
  }
  const rows = [...Array(count).keys()];
  return (
    <main>
      <button onClick={load}>Load</button>
      <input placeholder="Type here" />
      {rows.map(n => <Row key={n} n={n} />)}
    </main>
  );
}

createRoot(document.getElementById('root')).render(<App />);
sim.click('button', { at: 100 });
sim.type('input', 'hello', { at: 128, every: 90 });
