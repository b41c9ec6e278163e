// @react 19.0-rc
import { memo, useDeferredValue, useState }
  from 'react';
import { createRoot } from 'react-dom/client';

const List = memo(function List({ query }) {
  if (query) sim.work(40); // all in one go
  return Array.from({ length: query ? 8 : 0 },
    (_, n) => <li key={n}>{query}</li>);
});
function App() {
  const [text, setText] = useState('');
  const query = useDeferredValue(text);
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
