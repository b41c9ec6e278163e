// A control shows what its props say, whatever the person does to it.
import { useState } from 'react';
import { createRoot } from 'react-dom/client';

const $ = (selector) => document.querySelector(selector);

function Form() {
  const [text, setText] = useState('');
  const [note, setNote] = useState('n');
  const [ticked, setTicked] = useState(false);
  const [size, setSize] = useState('s');
  const submit = (event) => (event.preventDefault(), console.log('submit', event.type));
  return (
    <form onSubmit={submit}>
      <input id="text" value={text} onChange={(e) => setText(e.target.value.replace(/\d/, '').toUpperCase())} />
      <textarea value={note} onChange={(e) => setNote(`${e.target.value.length}`)} />
      <input id="box" type="checkbox" checked={ticked} onChange={(e) => setTicked(e.target.checked)} />
      <input id="stuck" type="checkbox" checked={false} onChange={(e) => console.log('stuck', e.target.checked)} />
      {['s', 'm'].map((id) => (
        <input key={id} id={id} type="radio" name="size" checked={size === id} onChange={() => (console.log(id), setSize(id))} />
      ))}
      <select value={size} onChange={() => {}}>
        <option value="s">small</option>
        <option value="m">medium</option>
      </select>
      <button>send</button>
    </form>
  );
}

createRoot($('#root')).render(<Form />);
sim.type('#text', 'a1b', { at: 10, every: 5 });
sim.type('textarea', 'x', { at: 30 });
['#box', '#stuck', '#s', '#m', '#m', 'button'].forEach((target, i) => sim.click(target, { at: 40 + i * 10 }));
setTimeout(() => {
  console.log($('#text').value, $('textarea').value, $('select').value);
  console.log($('#box').checked, $('#stuck').checked, $('#s').checked, $('#m').checked);
}, 200);
