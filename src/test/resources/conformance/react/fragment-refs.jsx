// @since 19.3
import { Activity, Fragment, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';

const observer = {
  observe: (node) => console.log('observe', node.id),
  unobserve: (node) => console.log('unobserve', node.id),
};
const logged = (fragment) => {
  console.log('attached', typeof fragment.focus);
  return () => console.log('detached');
};

function More() {
  const [step, setStep] = useState(0);
  useEffect(() => void setTimeout(() => setStep(1), 150), []);
  return <>
    {step === 0 ? <p id="early">early</p> : <p id="late">late</p>}
    <Activity mode={step === 0 ? 'visible' : 'hidden'}><b id="hidden">hidden</b></Activity>
  </>;
}

function App() {
  const group = useRef(null);
  const [open, setOpen] = useState(true);
  useLayoutEffect(() => {
    const fragment = group.current;
    const heard = (event) => console.log('heard', event.currentTarget.id);
    fragment.addEventListener('click', heard);
    fragment.addEventListener('click', heard);
    fragment.addEventListener('click', () => console.log('once'), { once: true });
    fragment.observeUsing(observer);
    console.log(document.getElementById('form').reactFragments.has(fragment));
    for (const method of ['focus', 'focusLast', 'blur']) {
      fragment[method]();
      console.log(method, document.activeElement.id);
    }
    setTimeout(() => {
      fragment.removeEventListener('click', heard);
      fragment.unobserveUsing(observer);
      setOpen(false);
    }, 250);
  }, []);
  return <>
    <Fragment ref={group}>
      <div id="form"><label>Name <input id="first" /></label><input id="last" /><input disabled /></div>
      <More />
    </Fragment>
    {open && <Fragment ref={logged}>text</Fragment>}
  </>;
}

createRoot(document.getElementById('root')).render(<App />);
sim.click('#early', { at: 100 });
sim.click('#late', { at: 200 });
sim.click('#late', { at: 300 });
