// @since 19.0-rc
// A promise may stand as a child, and a transition waits for one that a component makes while it renders.
import { Suspense, startTransition, use } from 'react';
import { createRoot } from 'react-dom/client';

const later = new Promise((resolve) => setTimeout(resolve, 400, 'later '));
async function Quick() {
  console.log('Quick');
  return 'quick ';
}
const Fresh = () => (console.log('Fresh'), use(Promise.resolve('fresh')));

const root = createRoot(document.getElementById('root'));
root.render(<Suspense fallback="loading">{later}</Suspense>);
setTimeout(() => startTransition(() => root.render(<p><Quick /><Fresh /></p>)), 1000);
