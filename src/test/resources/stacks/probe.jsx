// Calls `probe` in a render, a layout effect and a passive effect: of a click, of a timer's update and of a transition.
import { startTransition, useEffect, useLayoutEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';

function probe(label) {
  console.log(label);
}

function App() {
  const [update, setUpdate] = useState('default');
  probe(`${update} render`);
  useLayoutEffect(() => probe(`${update} layout`));
  useEffect(() => probe(`${update} passive`));
  useEffect(() => {
    if (update === 'default') setTimeout(() => document.querySelector('button').click(), 20);
    if (update === 'sync') setTimeout(() => startTransition(() => setUpdate('transition')), 20);
  });
  return <button onClick={() => setUpdate('sync')}>{update}</button>;
}

createRoot(document.getElementById('root')).render(<App />);
