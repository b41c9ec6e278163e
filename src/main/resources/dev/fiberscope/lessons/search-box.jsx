// @react 19.3
import { memo, useState } from 'react';
import { createRoot } from 'react-dom/client';

function Result({ query, n }) {
  sim.work(4); // ranks and highlights one result
  return <li>{query || 'result'} {n + 1}</li>;
}
const Results = memo(function Results({ query }) {
  return <ul>{Array.from({ length: 60 }, (_, n) =>
    <Result key={n} n={n} query={query} />)}</ul>;
});
function App() {
  const [text, setText] = useState('');
  const type = (e) => setText(e.target.value);
  return <>
    <input value={text} onChange={type} />
    <Results query={text} />
  </>;
}

createRoot(document.getElementById('root')).render(<App />);
sim.type('input', 'react', { at: 1000, every: 125 });
sim.type('input', 'hooks', { at: 1840, every: 125 });
