// @react 19.0-rc
import { Suspense, lazy } from 'react';
import { createRoot } from 'react-dom/client';

function Row({ n }) {
  sim.work(900);
  return <li>{n}</li>;
}
function List() {
  return Array.from({ length: 9 },
    (_, n) => <Row key={n} n={n} />);
}
const Late = lazy(() => new Promise((done) =>
  setTimeout(done, 500, { default: List })));

createRoot(document.getElementById('root'))
  .render(<Suspense fallback="Loading">
    <Late />
  </Suspense>);
