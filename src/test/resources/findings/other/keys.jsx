// @cpu phone
import { memo, useState } from 'react';
import { createRoot } from 'react-dom/client';

const fmt = (n) => new Intl.NumberFormat('en').format(n);
const items = Array.from({ length: 120 }, (_, id) => ({ id }));
const Cell = memo(({ id }) => <b>{fmt(id)}</b>);
function App() {
  const [n, setN] = useState(0);
  return (
    <div>
      <button id="go" onClick={() => setN(n + 1)}>{n}</button>
      <ul>
        {items.map((item) => (
          <li key={Math.random()}>
            <Cell id={item.id} />
          </li>
        ))}
      </ul>
    </div>
  );
}
createRoot(document.getElementById('root')).render(<App />);
sim.click('#go', { at: 500 });
