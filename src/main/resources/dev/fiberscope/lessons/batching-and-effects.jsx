// @react 19.0-rc
import { useEffect, useLayoutEffect, useState }
  from 'react';
import { createRoot } from 'react-dom/client';

function App() {
  const [count, setCount] = useState(0);
  function addTwo() {
    setCount((n) => n + 1);
    setCount((n) => n + 1);
  }
  function click() {
    addTwo();
    setTimeout(addTwo, 60);
  }
  useLayoutEffect(() => {
    sim.work(20); // a frame comes due
    console.log('layout', count);
  });
  useEffect(() => {
    console.log('passive', count);
  });
  return <button onClick={click}>
    {`Count ${count}`}
  </button>;
}

createRoot(document.getElementById('root'))
  .render(<App />);
sim.click('button', { at: 60 });
