// @since 19.0-rc
// An optimistic value shows at once, and gives way to the real state when the action ends.
import { startTransition, useOptimistic, useState } from 'react';
import { createRoot } from 'react-dom/client';

function Likes() {
  const [likes, setLikes] = useState(0);
  const [shown, hope] = useOptimistic(likes, (count, more) => count + more);
  const like = () =>
    startTransition(async () => {
      hope(10);
      await new Promise((resolve) => setTimeout(resolve, 100));
      startTransition(() => setLikes((count) => count + 1));
    });
  return <button onClick={like}>{shown}</button>;
}

createRoot(document.getElementById('root')).render(<Likes />);
sim.click('button', { at: 10 });
sim.click('button', { at: 50 });
