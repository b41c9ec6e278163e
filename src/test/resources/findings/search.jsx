// @cpu phone
import { memo, useState } from 'react';

const songs = Array.from({ length: 250 }, (_, id) => ({ id, title: `Moon song ${id}` }));

function Song({ song, query }) {
  const added = new Date(song.id * 864e5).toLocaleDateString('en-US', { dateStyle: 'medium' });
  return <li><b>{query}</b>{song.title.slice(query.length)}, {added}</li>;
}

const Results = memo(function Results({ query }) {
  const found = query ? songs.filter((song) => song.title.startsWith(query)) : [];
  return <ul>{found.map((song) => <Song key={song.id} song={song} query={query} />)}</ul>;
});

export default function App() {
  const [query, setQuery] = useState('');
  return (
    <main>
      <input id="query" value={query} onChange={(event) => setQuery(event.target.value)} />
      <Results query={query} />
    </main>
  );
}

sim.type('#query', 'Moo', { at: 500 });
