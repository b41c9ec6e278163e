// @react 19.0-rc
import { memo, useState } from 'react';
import { createRoot } from 'react-dom/client';

function Row({ query }) {
  sim.work(5);
  return <li>{query}</li>;
}
const List = memo(function List({ query }) {
  return Array.from({ length: query ? 8 : 0 },
    (_, n) => <Row key={n} query={query} />);
});
function App() {
  const [text, setText] = useState('');
  const query = text; // not deferred
  const type = (e) => setText(e.target.value);
  return <>
    <input placeholder="Search"
      value={text} onChange={type} />
    <List query={query} />
  </>;
}

createRoot(document.getElementById('root'))
  .render(<App />);
sim.type('input', 'abc', { at: 100, every: 18 });
