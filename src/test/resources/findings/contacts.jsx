import { useState } from 'react';

const names = Array.from({ length: 800 }, (_, n) => `Contact ${(n * 7919) % 800}`);
const byName = (a, b) => a.localeCompare(b, 'en', { numeric: true });

function Contacts({ page }) {
  const sorted = names.toSorted(byName);
  const shown = sorted.slice(page * 10, page * 10 + 10);
  return <ul>{shown.map((name) => <li key={name}>{name}</li>)}</ul>;
}

export default function App() {
  const [page, setPage] = useState(0);
  return (
    <main>
      <Contacts page={page} />
      <button id="next" onClick={() => setPage(page + 1)}>Next</button>
    </main>
  );
}

sim.click('#next', { at: 500 });
sim.click('#next', { at: 900 });
