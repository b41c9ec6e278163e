// Ids are counted across roots, take the root's prefix, and last for the life of a component.
import { useEffect, useId, useState } from 'react';
import { createRoot } from 'react-dom/client';

function Field() {
  const [count, setCount] = useState(0);
  console.log(useId(), useId(), count);
  useEffect(() => setCount(1), []);
  return null;
}

createRoot(document.getElementById('root')).render(<Field />);
createRoot(document.createElement('div'), { identifierPrefix: 'other' }).render(<Field />);
