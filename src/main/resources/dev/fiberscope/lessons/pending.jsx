// @react 19.0-rc
import { memo, useState, useTransition }
  from 'react';
import { createRoot } from 'react-dom/client';

const Page = memo(function Page({ n }) {
  sim.work(3);
  return <h2>{`Page ${n}`}</h2>;
});
function App() {
  const [n, setN] = useState(1);
  const [isPending, start] = useTransition();
  const next = () =>
    start(() => setN((old) => old + 1));
  function click() {
    next();
    setTimeout(next, 100); // with no click
  }
  return <>
    <button onClick={click}>
      {isPending ? 'Loading…' : 'Next'}
    </button>
    <Page n={n} />
  </>;
}

createRoot(document.getElementById('root'))
  .render(<App />);
sim.click('button', { at: 100 });
