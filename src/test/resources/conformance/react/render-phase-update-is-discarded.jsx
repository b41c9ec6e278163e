// @since 19.0-rc
// A component sets its own state and then suspends. When that render is thrown away, so is the update.
import { Suspense, startTransition, use, useState } from 'react';
import { createRoot } from 'react-dom/client';

const never = new Promise(() => {});

function Page({ id }) {
  const [seen, see] = useState(id);
  console.log('Page', id, seen);
  if (seen !== id) see(id);
  if (id === 'slow') use(never);
  return id;
}

const root = createRoot(document.getElementById('root'));
const show = (id) => root.render(<Suspense fallback="loading"><Page id={id} /></Suspense>);
show('home');
setTimeout(() => startTransition(() => show('slow')), 10);
setTimeout(() => startTransition(() => show('home')), 20);
