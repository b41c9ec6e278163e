// Props are written to the page as attributes and styles, and removed when they go.
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

const container = document.getElementById('root');
const root = createRoot(container);
for (const page of [
  <label className="a" htmlFor="x" tabIndex={1} data-on={true} aria-hidden={false} hidden={false} title={null}>text</label>,
  <label className="b" hidden style={{ width: 10, opacity: 0.5, backgroundColor: 'red', '--gap': 2 }}><i>1</i>{2}{3}</label>,
  <label style={{ width: 20 }} dangerouslySetInnerHTML={{ __html: '<b>raw</b>' }} />,
  <label style={{ top: 0 }}>{0}</label>,
  <ul>{new Set([<li key="a">a</li>, [<li key="b">b</li>, false, 'c']])}</ul>,
]) {
  flushSync(() => root.render(page));
  console.log(container.innerHTML);
}
root.unmount();
console.log(container.childNodes.length);
