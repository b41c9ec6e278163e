// @react 19.0-rc
import { startTransition } from 'react';
import { createRoot } from 'react-dom/client';

let price = 1; // React knows nothing of this

function Price() {
  const shown = price;
  sim.work(3);
  return <li>{shown}</li>;
}

const root =
  createRoot(document.getElementById('root'));
const prices = Array.from({ length: 6 },
  (_, n) => <Price key={n} />);
startTransition(() => root.render(prices));

setTimeout(function raise() {
  price = 2;
}, 1);
