// With no boundary, an error empties the root, whether a render or an effect throws it.
import { useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';

function Fragile({ when }) {
  const [broken, setBroken] = useState(false);
  useEffect(() => {
    if (broken) throw new Error('in an effect');
    return () => console.log('cleanup', when);
  }, [broken]);
  if (broken && when === 'render') throw new Error('in a render');
  return <button id={when} onClick={() => setBroken(true)}>{when}</button>;
}

for (const when of ['render', 'effect']) {
  createRoot(document.body.appendChild(document.createElement('div'))).render(<Fragile when={when} />);
}
sim.click('#render', { at: 10 });
sim.click('#effect', { at: 20 });
