// What an idle worker runs to warm up: a little of everything that programs commonly do.
import { useEffect, useState, useTransition } from 'react';
import { createRoot } from 'react-dom/client';

/** @param {{ index: number, count: number }} props */
function Row({ index, count }) {
  sim.work(1);
  return <li className="row">{index * count}</li>;
}

function App() {
  const [count, setCount] = useState(0);
  const [, startTransition] = useTransition();
  useEffect(() => console.log('effect', { count }, [count]), [count]);
  return (
    <ul onClick={() => startTransition(() => setCount((last) => last + 1))}>
      {Array.from({ length: 20 }, (_, index) => <Row key={index} index={index} count={count} />)}
    </ul>
  );
}

async function chain() {
  for (let round = 0; round < 50; round++) {
    await Promise.resolve(round).then((value) => console.log(`round ${value}`));
    setTimeout(() => console.log('timer', performance.now()), round);
  }
}

createRoot(document.getElementById('root')).render(<App />);
sim.click('ul', { at: 50 });
chain();
