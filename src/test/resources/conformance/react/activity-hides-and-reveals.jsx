// @since 19.3
import { Activity, Component, useEffect, useLayoutEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { createRoot } from 'react-dom/client';

const logged = (what) => () => (console.log(what), () => console.log('undo', what));
const aside = document.body.appendChild(document.createElement('aside'));
const on = {};

class Classic extends Component {
  componentDidMount = () => console.log('mounted');
  componentWillUnmount = () => console.log('unmounts');
  render = () => ((on.poke = () => this.setState({}, () => console.log('called back'))), null);
}

function Tab() {
  const [count, setCount] = useState(0);
  on.add = () => setCount(count + 1);
  console.log('render', count);
  useLayoutEffect(logged('layout'), []);
  useEffect(logged('passive'), []);
  return <>text <title>Tab</title><p style={{ display: 'flex' }}>{count}<Classic />{createPortal(<i />, aside)}</p></>;
}

const root = createRoot(document.getElementById('root'));
const page = (outer, inner) => <Activity mode={outer}><Activity mode={inner}><Tab /></Activity></Activity>;
const steps = [
  () => root.render(page('visible', 'hidden')),
  () => root.render(page('visible', 'visible')),
  () => root.render(page('hidden', 'visible')),
  () => (on.add(), on.poke()),
  () => root.render(page('hidden', 'hidden')),
  () => root.render(page('hidden', 'visible')),
  () => root.render(page()),
  () => root.render(page('hidden')),
  () => root.render(null),
];
steps.forEach((step, index) => {
  setTimeout(step, index * 100);
  const displayOf = (tag) => document.querySelector(tag)?.style.display;
  setTimeout(() => console.log('page', displayOf('p'), displayOf('i'), document.title), index * 100 + 50);
});
