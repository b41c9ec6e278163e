// @cpu phone
import { Suspense, use } from 'react';
import { createRoot } from 'react-dom/client';

const cache = new Map();
function load(url) {
  if (!cache.has(url)) cache.set(url, fetch(url).then((r) => r.json()));
  return cache.get(url);
}
function Albums({ id }) {
  return <p>{use(load(`/artists/${id}/albums`)).length}</p>;
}
function Artist({ id }) {
  const artist = use(load(`/artists/${id}`));
  return <><h1>{artist.name}</h1><Suspense fallback="…"><Albums id={id} /></Suspense></>;
}
const App = () => <Suspense fallback="…"><Artist id="beatles" /></Suspense>;
sim.respond('/artists/beatles', { name: 'B' }, { after: 400 });
sim.respond('/artists/beatles/albums', [1], { after: 400 });
createRoot(document.getElementById('root')).render(<App />);
