// @horizon 400
// @cpu phone
import { useEffect, useRef } from 'react';
import { createRoot } from 'react-dom/client';

const fmt = (n) => new Intl.NumberFormat('en').format(n);
const items = Array.from({ length: 120 }, (_, id) => ({ id }));
function App() {
  const label = useRef();
  useEffect(() => {
    function tick(t) {
      label.current.textContent = items.map((i) => fmt(i.id + t)).at(-1);
      requestAnimationFrame(tick);
    }
    requestAnimationFrame(tick);
  }, []);
  return <p ref={label} />;
}
createRoot(document.getElementById('root')).render(<App />);
