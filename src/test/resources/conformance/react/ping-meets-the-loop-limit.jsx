// Each commit starts the next transition, and the last one waits for data. In 19.0-rc its ping throws for the commits before it.
import { startTransition, useLayoutEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';

let ready = false;
function wake(listener) {
  ready = true;
  try {
    listener();
  } catch {
    console.log('the ping threw');
  }
}
const data = { then: (listener) => setTimeout(wake, 20, listener) };
function Chain() {
  const [count, setCount] = useState(0);
  useLayoutEffect(() => {
    if (count < 52) startTransition(() => setCount(count + 1));
  }, [count]);
  if (count === 52 && !ready) throw data;
  return count;
}
createRoot(document.getElementById('root')).render(<Chain />);
