// Handlers run from the root's listeners: capture, then bubble, with focus and keys among them.
import { createRoot } from 'react-dom/client';

const note = (name) => (event) => console.log(name, event.type, event.target.id, event.currentTarget.id, event.key);

function Page() {
  return (
    <div id="outer" onClickCapture={note('capture')} onClick={note('bubble')} onFocus={note('focus')} onBlur={note('blur')} onKeyDown={note('key')}>
      <p id="plain" onClick={note('own')} onMouseDown={note('down')} onMouseEnter={() => console.log('enter')} onMouseLeave={() => console.log('leave')}>plain</p>
      <p id="stops" onClick={(event) => (event.stopPropagation(), console.log('stopped', event.isPropagationStopped()))}>stops</p>
      <p id="throws" onClick={() => { throw new Error('in a handler'); }}>throws</p>
      <button id="off" disabled onClick={note('never')}>off</button>
      <input id="field" autoFocus onKeyUp={note('up')} onInput={note('input')} onChange={note('change')} />
    </div>
  );
}

createRoot(document.getElementById('root')).render(<Page />);
document.addEventListener('click', (event) => console.log('document', event.target.id));
['#plain', '#stops', '#throws', '#off'].forEach((target, i) => sim.click(target, { at: 10 + i * 10 }));
sim.type('#field', 'k', { at: 60 });
