// An update with a callback is made behind a fallback, and renders only after the reveal. Its commit still asks for a passive task.
import { Component, Suspense, startTransition } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

const never = new Promise(() => {});
let counter;
class Counter extends Component {
  render() {
    counter = this;
    return 'counter ';
  }
}
function Gate({ shut }) {
  if (shut) throw never;
  return 'open ';
}
const root = createRoot(document.getElementById('root'));
const show = (shut) => flushSync(() => root.render(<Suspense fallback="wait "><Counter /><Gate shut={shut} /></Suspense>));
show(false);
setTimeout(() => show(true), 10);
setTimeout(() => {
  startTransition(() => counter.setState({ count: 1 }, () => console.log('called back')));
  show(false);
}, 20);
