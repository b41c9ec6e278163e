import { Suspense, lazy } from 'react';
import { createRoot } from 'react-dom/client';

const Late = lazy(() => new Promise((done) =>
  setTimeout(done, 600, { default: Ready })));

function Ready() {
  return 'Ready';
}
function Row() {
  sim.work(20);
  return <li>row</li>;
}
function App() {
  return (
    <Suspense fallback={<p>Loading</p>}>
      <Late />
      <Row /><Row /><Row />
    </Suspense>
  );
}

createRoot(document.getElementById('root'))
  .render(<App />);
