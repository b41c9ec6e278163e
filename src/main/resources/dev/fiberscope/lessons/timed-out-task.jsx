// @react 19.0-rc
import { startTransition } from 'react';
import { createRoot } from 'react-dom/client';

function Row({ n }) {
  sim.work(900);
  return <li>{n}</li>;
}

const root = createRoot(document.getElementById('root'));
const rows = Array.from({ length: 9 },
  (_, n) => <Row key={n} n={n} />);
startTransition(() => root.render(rows));
