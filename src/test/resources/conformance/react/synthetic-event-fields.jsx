import { createRoot } from 'react-dom/client';

const FIELDS = 'type button buttons detail key keyCode charCode which pointerType isPrimary bubbles defaultPrevented shiftKey data';
function show(event) {
  const copy = { ...event };
  console.log(JSON.stringify(FIELDS.split(' ').map((name) => copy[name])), event.target.id, typeof event.getModifierState, event.view === window);
}
const handlers = { onPointerDown: show, onMouseUp: show, onClick: show, onFocus: show, onKeyDown: show, onKeyPress: show, onChange: show };
createRoot(document.getElementById('root')).render(
  <p><input id="a" {...handlers} /><b id="b" onMouseEnter={show}>b</b></p>,
);
sim.click('#a', { at: 50 });
sim.type('#a', 'x', { at: 100 });
sim.move('#b', { at: 200 });
