// A lazy component shows the fallback until its module comes, and loads once for two uses.
import { Suspense, lazy, memo } from 'react';
import { createRoot } from 'react-dom/client';

const Chart = memo(({ name }) => (console.log('Chart', name), <b>{name}</b>));
const Late = lazy(() => {
  console.log('load');
  return new Promise((resolve) => setTimeout(resolve, 50, { default: Chart }));
});

createRoot(document.getElementById('root')).render(
  <Suspense fallback="loading">
    <Late name="a" />
    <Late name="b" />
  </Suspense>,
);
