import { memo, useState } from 'react';

function Row({ query, n }) {
  sim.work(2);
  return <li>{query} {n}</li>;
}

const Results = memo(function Results({ query }) {
  const rows = Array.from({ length: 100 }, (_, n) => (
    <Row key={n} query={query} n={n} />
  ));
  return <ul>{rows}</ul>;
});

export default function App() {
  const [query, setQuery] = useState('');
  return (
    <>
      <input
        autoFocus
        placeholder="Search"
        value={query}
        onChange={(event) => setQuery(event.target.value)}
      />
      <Results query={query} />
    </>
  );
}
