import { useEffect, useState } from 'react';

const getJson = (url) => fetch(url).then((response) => response.json());

function useJson(url) {
  const [data, setData] = useState(null);
  useEffect(() => {
    getJson(url).then(setData);
  }, [url]);
  return data;
}

function Posts() {
  const posts = useJson('/api/posts');
  return posts ? <p>{posts.length} posts</p> : <p>Loading</p>;
}

export default function Profile() {
  const user = useJson('/api/user');
  if (!user) return <p>Loading</p>;
  return (
    <main>
      <h1>{user.name}</h1>
      <Posts />
    </main>
  );
}

sim.respond('/api/user', { name: 'Ada' }, { after: 400 });
sim.respond('/api/posts', [1, 2, 3], { after: 500 });
