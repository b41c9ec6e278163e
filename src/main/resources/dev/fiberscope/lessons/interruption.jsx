// @react 19.0-rc
import { memo, startTransition, useState }
  from 'react';
import { createRoot } from 'react-dom/client';

function Row({ page }) {
  sim.work(3);
  return <li>{page}</li>;
}
const List = memo(function List({ page }) {
  return Array.from({ length: 7 },
    (_, n) => <Row key={n} page={page} />);
});
function App() {
  const [page, setPage] = useState('old');
  const [likes, setLikes] = useState(0);
  const next = () =>
    startTransition(() => setPage('new'));
  const like = () => setLikes(likes + 1);
  return <>
    <button id="next" onClick={next}>
      Next
    </button>
    <button id="like" onClick={like}>
      {`Like ${likes}`}
    </button>
    <List page={page} />
  </>;
}

createRoot(document.getElementById('root'))
  .render(<App />);
sim.click('#next', { at: 100 });
sim.click('#like', { at: 109 });
