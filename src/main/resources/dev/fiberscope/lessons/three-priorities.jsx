// @react 19.0-rc
import { startTransition, useState }
  from 'react';
import { createRoot } from 'react-dom/client';

function App() {
  const [last, setLast] = useState('none');
  const move = () => setLast('move');
  const timer = () => setLast('timer');
  const later = () =>
    startTransition(() => setLast('later'));
  function click() {
    setLast('click');
    setTimeout(timer, 20);
    setTimeout(later, 40);
  }
  return (
    <button onClick={click} onMouseMove={move}>
      {last}
    </button>
  );
}

createRoot(document.getElementById('root'))
  .render(<App />);
sim.move('button', { at: 20 });
sim.click('button', { at: 40 });
