// @since 19.3
import { Activity, StrictMode, Suspense, use, useEffect } from 'react';
import { createRoot } from 'react-dom/client';

const data = new Promise((done) => setTimeout(done, 100, 'data'));

function Loaded() {
  console.log('loads');
  useEffect(() => (console.log('effect'), () => console.log('undo')), []);
  return use(data);
}

function Broken() {
  console.log('throws');
  throw new Error('unseen');
}

const root = createRoot(document.getElementById('root'));
const page = (mode) => (
  <StrictMode>
    <Suspense fallback="never shown">
      page <Activity mode={mode}><Loaded /></Activity>
      <Activity mode="hidden"><Broken /></Activity>
    </Suspense>
  </StrictMode>
);
root.render(page('hidden'));
setTimeout(() => root.render(page('visible')), 800);
