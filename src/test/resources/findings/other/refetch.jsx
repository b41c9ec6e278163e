// @horizon 2000
// @cpu phone
import { useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';

function App() {
  const [data, setData] = useState([]);
  useEffect(() => {
    fetch('/feed').then((r) => r.json()).then(setData);
  });
  return <p>{data.length}</p>;
}
sim.respond('/feed', [1], { after: 100 });
createRoot(document.getElementById('root')).render(<App />);
