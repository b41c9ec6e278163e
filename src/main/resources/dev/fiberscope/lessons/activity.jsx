// @since 19.3
import { Activity, useEffect, useState }
  from 'react';
import { createRoot } from 'react-dom/client';

function Post() {
  const [likes, setLikes] = useState(0);
  sim.work(4);
  useEffect(() => {
    console.log('subscribe with', likes);
    return () => console.log('unsubscribe');
  }, []);
  const like = () => setLikes(likes + 1);
  return <button id="like" onClick={like}>
    {`Like ${likes}`}
  </button>;
}

function App() {
  const [open, setOpen] = useState(false);
  const toggle = () => setOpen(!open);
  return <>
    <button id="tab" onClick={toggle}>
      Switch
    </button>
    <Activity mode={open ? 'visible' : 'hidden'}>
      <Post />
    </Activity>
  </>;
}

createRoot(document.getElementById('root'))
  .render(<App />);
sim.click('#tab', { at: 100 });
sim.click('#like', { at: 200 });
sim.click('#tab', { at: 300 });
sim.click('#tab', { at: 400 });
