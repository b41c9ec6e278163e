// @since 19.3
// An Effect Event sees the latest state without making its effect run again.
import { useEffect, useEffectEvent, useState } from 'react';
import { createRoot } from 'react-dom/client';

function Clock() {
  const [count, setCount] = useState(0);
  const tick = useEffectEvent((step) => setCount(count + step));
  useEffect(() => {
    console.log('subscribe');
    [10, 20, 30].forEach((delay) => setTimeout(() => tick(2), delay));
  }, []);
  return count;
}

createRoot(document.getElementById('root')).render(<Clock />);
