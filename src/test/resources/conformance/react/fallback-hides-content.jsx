// An urgent update that suspends hides content: it keeps its state and passive effects, but not its layout effects.
import { Suspense, useEffect, useLayoutEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';

let ready = false;
const data = new Promise((resolve) => setTimeout(resolve, 900)).then(() => (ready = true));

function Content({ page }) {
  useLayoutEffect(() => (console.log('layout'), () => console.log('undo layout')), []);
  useEffect(() => (console.log('effect'), () => console.log('undo effect')), []);
  if (page > 0 && !ready) throw data;
  return <p>page {page}</p>;
}

function App() {
  const [page, setPage] = useState(0);
  useEffect(() => void setTimeout(setPage, 10, 1), []);
  return <Suspense fallback="loading"><Content page={page} /></Suspense>;
}

createRoot(document.getElementById('root')).render(<App />);
setTimeout(() => console.log(document.getElementById('root').innerHTML), 500);
