// @since 19.3
import { Activity, Fragment, Suspense, use, useLayoutEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { createRoot } from 'react-dom/client';

const observer = (name, more) => ({
  observe: (node) => console.log(name, 'observes', node.id),
  unobserve: (node) => console.log(name, 'unobserves', node.id),
  ...more,
});
const data = new Promise((resolve) => setTimeout(resolve, 950));
const Wait = ({ waits }) => (waits && use(data), null);

function Item({ id }) {
  useLayoutEffect(() => (console.log('layout', id), () => console.log('cleanup', id)), []);
  return <p id={id}><b>{id}</b></p>;
}

function App() {
  const outer = useRef(null);
  const inner = useRef(null);
  const [step, setStep] = useState(0);
  useLayoutEffect(() => {
    outer.current.observeUsing(observer('outer'));
    outer.current.addEventListener('ping', (event) => console.log('heard', event.target.id));
    inner.current.observeUsing(observer('intersection', { rootMargin: '0px' }));
    for (let next = 1; next <= 7; next++) setTimeout(() => setStep(next), next * 200);
    setTimeout(() => document.getElementById('a').dispatchEvent(new Event('ping')), 100);
  }, []);
  return step < 7 && (
    <Fragment ref={outer}>
      <Activity mode={step === 1 || step === 5 ? 'visible' : 'hidden'}>
        <Item id="a" />
        {step >= 2 && step < 6 && <Item id="b" />}
      </Activity>
      <Fragment ref={inner}>{step % 2 === 0 ? <Item id="even" /> : <i id="odd" />}</Fragment>
      {step === 3 && createPortal(<u id="portal" />, document.body)}
      <Suspense fallback={<s id="fallback" />}><Item id="c" /><Wait waits={step >= 4} /></Suspense>
    </Fragment>
  );
}

createRoot(document.getElementById('root')).render(<div><App /></div>);
