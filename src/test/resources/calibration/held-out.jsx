// Everyday work that checks the prices. `node src/test/recorder/cost.js` compares it with Chromium.
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

/** @param {string} name @param {() => unknown} work */
function time(name, work) {
  const start = performance.now();
  globalThis.kept = work();
  console.log(`${name}: ${(performance.now() - start).toFixed(1)}`);
}

const CITIES = ['Seoul', 'Lagos', 'Lima', 'Oslo', 'Pune', 'Quito', 'Cairo'];
const orders = Array.from({ length: 30_000 }, (_, id) => ({
  id,
  customer: `Customer Number${(id * 4409) % 9973}`,
  email: `person.${id}@example${id % 13}.com`,
  city: CITIES[id % 7],
  price: ((id * 613) % 50_000) / 100,
  placed: 1.6e12 + ((id * 7907) % 30_011) * 6e6,
  tags: ['new', `tag${id % 40}`],
}));
const some = orders.slice(0, 2000);
const article = orders.map((order) => `${order.customer} paid in ${order.city}.`).join('\n');

time('Search several fields of 30,000 orders', () =>
  orders.filter((order) => Object.values(order).some((value) => String(value).toLowerCase().includes('quito'))));
time('Sort them by date', () => [...orders].sort((a, b) => new Date(a.placed) - new Date(b.placed)));
time('Sort them with a collator', () => orders.map((order) => order.customer).sort(new Intl.Collator('en').compare));
time('Group them by customer', () =>
  orders.reduce((groups, order) => {
    (groups[order.customer] ??= []).push(order);
    return groups;
  }, {}));
time('Index 2,000 by spreading in reduce', () => some.reduce((all, order) => ({ ...all, [order.email]: order }), {}));
time('Drop duplicates with findIndex', () => some.filter((order, i) => some.findIndex((other) => other.customer === order.customer) === i));
time('Collect tags with flatMap and Set', () => [...new Set(orders.flatMap((order) => order.tags))]);
time('Format 2,000 prices as currency', () => some.map((order) => order.price.toLocaleString('en-US', { style: 'currency', currency: 'USD' })));
time('Format 2,000 dates with options', () => some.map((order) => new Date(order.placed).toLocaleDateString('en-US', { month: 'short', day: 'numeric' })));
time('Validate 30,000 addresses', () => orders.filter((order) => /^[\w.+-]+@[\w-]+\.[a-z]{2,}$/i.test(order.email)));
time('Make slugs', () => orders.map((order) => order.customer.trim().toLowerCase().replace(/[^a-z0-9]+/g, '-')));
time('Count the words of 1 MB', () => {
  const counts = new Map();
  for (const word of article.toLowerCase().match(/\w+/g)) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
});
time('Write and read CSV', () =>
  orders
    .map((order) => [order.id, order.customer, order.price.toFixed(2)].join(','))
    .join('\n')
    .split('\n')
    .map((line) => line.split(','))
    .map(([id, customer, price]) => ({ id: Number(id), customer, price: parseFloat(price) })));
time('Compare by JSON.stringify', () => orders.filter((order) => JSON.stringify(order) === JSON.stringify(orders[7])));
time('Edit distance of 5,000 names', () =>
  orders.slice(0, 5000).map(({ customer }) => {
    const wanted = 'Costumer 12';
    let above = Array.from({ length: wanted.length + 1 }, (_, i) => i);
    for (let i = 1; i <= customer.length; i++) {
      const row = [i];
      for (let j = 1; j <= wanted.length; j++) {
        row[j] = Math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + (customer[i - 1] === wanted[j - 1] ? 0 : 1));
      }
      above = row;
    }
    return above[wanted.length];
  }));
time('Sieve the primes to 2,000,000', () => {
  const crossed = new Uint8Array(2e6);
  const primes = [];
  for (let n = 2; n < crossed.length; n++) {
    if (crossed[n]) continue;
    primes.push(n);
    for (let multiple = n * n; multiple < crossed.length; multiple += n) crossed[multiple] = 1;
  }
  return primes;
});
time('Copy a tree by recursion', () => {
  /** @param {any} value @returns {any} */
  const copy = (value) =>
    Array.isArray(value) ? value.map(copy)
    : typeof value === 'object' ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, copy(inner)]))
    : value;
  return copy(orders);
});
time('Build a table of 5,000 rows by hand', () => {
  const table = document.createElement('table');
  for (const order of orders.slice(0, 5000)) {
    const row = document.createElement('tr');
    row.className = 'order';
    row.dataset.id = order.id;
    for (const value of [order.customer, order.city, order.price]) {
      const cell = document.createElement('td');
      cell.textContent = value;
      row.append(cell);
    }
    table.append(row);
  }
  return table;
});
time('Append 300 rows with innerHTML +=', () => {
  const list = document.createElement('ul');
  for (const order of orders.slice(0, 300)) list.innerHTML += `<li><a href="#${order.id}">${order.customer}</a></li>`;
  return list;
});
time('Render 2,000 cards with React', () => {
  /** @param {{ order: typeof orders[0] }} props */
  const Card = ({ order }) => (
    <article className="card">
      <h2>{order.customer}</h2>
      <p style={{ color: 'gray' }}>{order.city}, {order.price.toFixed(2)}</p>
      {order.tags.map((tag) => <span key={tag}>{tag}</span>)}
    </article>
  );
  flushSync(() => createRoot(document.createElement('div')).render(some.map((order) => <Card key={order.id} order={order} />)));
});
