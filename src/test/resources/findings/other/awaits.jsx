// @cpu phone
import { useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';

function App() {
  const [users, setUsers] = useState([]);
  useEffect(() => {
    async function load() {
      const all = [];
      for (const id of [1, 2]) {
        const res = await fetch(`/users/${id}`);
        all.push(await res.text());
      }
      setUsers(all);
    }
    load();
  }, []);
  return <p>{users.length}</p>;
}
sim.respond('/users/1', 'a', { after: 300 });
sim.respond('/users/2', 'a', { after: 300 });
createRoot(document.getElementById('root')).render(<App />);
