import { Component, StrictMode, Suspense, lazy, useEffect, useInsertionEffect, useLayoutEffect } from 'react';
import { createRoot } from 'react-dom/client';

const logged = (what) => () => (console.log(what), () => console.log('undo', what));
const ref = (node) => console.log('ref', node?.tagName);

function Item({ name, children }) {
  useInsertionEffect(logged(`${name} insertion`), []);
  useLayoutEffect(logged(`${name} layout`), []);
  useEffect(logged(`${name} passive`), []);
  return <p ref={ref}>{name}{children}</p>;
}

class Classic extends Component {
  componentDidMount = () => console.log('mounted');
  componentWillUnmount = () => console.log('unmounts');
  render = () => null;
}

const Late = lazy(() => new Promise((done) => setTimeout(done, 50, { default: Item })));
const root = createRoot(document.getElementById('root'));
const show = (at, page) => setTimeout(() => (console.log('---'), root.render(page)), at);
const list = (...names) => <StrictMode>{names.map((name) => <Item key={name} name={name}><Classic /></Item>)}</StrictMode>;

show(0, list('a', 'b'));
show(100, list('b', 'a', 'c'));
show(200, <StrictMode><Classic /></StrictMode>);
show(300, <div><StrictMode><Item name="below the top" /></StrictMode></div>);
show(400, <StrictMode><Suspense fallback={<Item name="fallback" />}><Late name="late" /></Suspense></StrictMode>);
