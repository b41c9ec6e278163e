// @cpu phone
import { useState } from 'react';

const orders = Array.from({ length: 125 }, (_, id) => ({ id, placed: id * 864e5 }));

function Order({ order }) {
  const day = new Date(order.placed).toLocaleDateString('en-GB', { dateStyle: 'long' });
  return <li>{day}</li>;
}

function Orders({ orders }) {
  return <ul>{orders.map((order) => <Order key={order.id} order={order} />)}</ul>;
}

export default function App() {
  const [note, setNote] = useState('');
  return (
    <main>
      <input id="note" value={note} onChange={(event) => setNote(event.target.value)} />
      <Orders orders={orders} />
    </main>
  );
}

sim.type('#note', 'rush', { at: 500 });
