// @react 19.0-rc
import { memo, startTransition, useState }
  from 'react';
import { createRoot } from 'react-dom/client';

const Row = memo(function Row({ page }) {
  if (page === 'new') sim.work(500);
  return <li>{page}</li>;
});
function App() {
  const [page, setPage] = useState('old');
  const [clicks, setClicks] = useState(0);
  function click() {
    setClicks(clicks + 1);
    if (clicks === 0) {
      startTransition(() => setPage('new'));
    }
  }
  return <>
    <button onClick={click}>{clicks}</button>
    {[1, 2, 3, 4].map(
      (n) => <Row key={n} page={page} />)}
  </>;
}

createRoot(document.getElementById('root'))
  .render(<App />);
for (let n = 0; n < 5; n++) {
  sim.click('button', { at: 100 + 1400 * n });
}
