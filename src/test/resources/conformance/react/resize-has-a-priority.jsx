import { useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';

function App() {
  const [resizes, setResizes] = useState(0);
  useEffect(() => window.addEventListener('resize', () => setResizes((n) => n + 1)), []);
  return resizes;
}

createRoot(document.getElementById('root')).render(<App />);
setTimeout(() => window.dispatchEvent(new Event('resize')), 10);
