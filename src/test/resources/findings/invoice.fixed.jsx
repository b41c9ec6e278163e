// @cpu phone
import { useState } from 'react';

const lines = Array.from({ length: 150 }, (_, id) => ({ id, price: 10 + id }));

function Line({ amount }) {
  return <li>{amount.toLocaleString('de-DE', { style: 'currency', currency: 'EUR' })}</li>;
}

export default function Invoice() {
  const [months, setMonths] = useState(1);
  const factor = months * (months > 1 ? 0.9 : 1);
  return (
    <main>
      <button id="yearly" onClick={() => setMonths(12)}>Pay yearly</button>
      <ul>{lines.map((line) => <Line key={line.id} amount={line.price * factor} />)}</ul>
    </main>
  );
}

sim.click('#yearly', { at: 500 });
