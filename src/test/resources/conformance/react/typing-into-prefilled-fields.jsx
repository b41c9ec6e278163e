import { useState } from 'react';
import { createRoot } from 'react-dom/client';

function Controlled({ as: Tag, id }) {
  const [text, setText] = useState('old');
  return <Tag id={id} value={text} onChange={(event) => setText(event.target.value)} />;
}

createRoot(document.getElementById('root')).render(
  <div onChange={({ target }) => console.log(target.id, target.value)}>
    <input id="a" defaultValue="old" />
    <textarea id="b" defaultValue="old" />
    <Controlled id="c" as="input" />
    <Controlled id="d" as="textarea" />
  </div>,
);
[...'abcd'].forEach((id, turn) => sim.type(`#${id}`, 'xy', { at: 20 + turn * 20, every: 5 }));
sim.click('#c', { at: 120 });
sim.type('#c', 'z', { at: 130 });
