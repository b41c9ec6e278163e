// @react 19.0-rc
import { startTransition, useState } from 'react';
import { createRoot } from 'react-dom/client';

function App() {
  const [last, setLast] = useState('none');
  function click() {
    setLast('click');
    setTimeout(() => setLast('timer'), 20);
    setTimeout(() => startTransition(
      () => setLast('transition')), 40);
  }
  return (
    <button onClick={click}
        onMouseMove={() => setLast('move')}>{last}</button>
  );
}

createRoot(document.getElementById('root')).render(<App />);
sim.move('button', { at: 20 });
sim.click('button', { at: 40 });
