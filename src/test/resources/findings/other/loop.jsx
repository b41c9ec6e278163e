// @max-steps 30000
// @cpu phone
import { useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';

const items = Array.from({ length: 120 }, (_, id) => ({ id }));
function App() {
  const [rows, setRows] = useState([]);
  const options = { limit: 3 };
  useEffect(() => {
    setRows(items.slice(0, options.limit));
  }, [options]);
  return <p>{rows.length}</p>;
}
createRoot(document.getElementById('root')).render(<App />);
