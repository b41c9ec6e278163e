// @react 19.0-rc
import { memo, useDeferredValue, useState }
  from 'react';
import { createRoot } from 'react-dom/client';

const List = memo(function List({ query }) {
  sim.work(40); // all the work in one component
  return Array.from({ length: 8 },
    (_, n) => <li key={n}>{query}</li>);
});
function App() {
  const [text, setText] = useState('');
  const query = useDeferredValue(text);
  const type = (e) => setText(e.target.value);
  return <>
    <input value={text} onChange={type} />
    <List query={query} />
  </>;
}

createRoot(document.getElementById('root'))
  .render(<App />);
sim.type('input', 'abc', { at: 100, every: 18 });
