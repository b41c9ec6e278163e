// An update with a callback is made behind a fallback, while the reveal renders. Its commit still asks for a passive task.
import { Component, Suspense, startTransition } from 'react';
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
  sim.work(6);
  return <b>open </b>;
}
const root = createRoot(document.getElementById('root'));
const show = (shut) => root.render(<Suspense fallback="wait "><Counter /><Gate shut={shut} /><Gate /><Gate /></Suspense>);
show(false);
setTimeout(() => show(true), 30);
setTimeout(() => startTransition(() => show(false)), 100);
setTimeout(() => counter.setState({ count: 1 }, () => console.log('called back')), 101);
