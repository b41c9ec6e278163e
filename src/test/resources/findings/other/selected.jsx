// @cpu phone
import { memo, useState } from 'react';
import { createRoot } from 'react-dom/client';

const fmt = (n) => new Intl.NumberFormat('en').format(n);
const items = Array.from({ length: 120 }, (_, id) => ({ id }));
const Row = memo(function Row({ item, selectedId }) {
  return <li className={item.id === selectedId ? 'on' : ''}>{fmt(item.id)}</li>;
});
function App() {
  const [selectedId, select] = useState(0);
  return <div><button id="go" onClick={() => select(selectedId + 1)}>next</button>
    {items.map((item) => (
      <Row
        key={item.id}
        item={item}
        selectedId={selectedId}
      />
    ))}</div>;
}
createRoot(document.getElementById('root')).render(<App />);
sim.click('#go', { at: 500 });
