import { Suspense, useLayoutEffect, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';

let loaded = true;
let loading;
function Post({ step }) {
  if (step === 2 && !loaded) throw loading;
  return (
    <article>
      <title>{`Post ${step}`}</title>
      <meta name="author" content="Ada" />
      text
    </article>
  );
}

function App() {
  const [step, setStep] = useState(0);
  const title = useRef(null);
  useLayoutEffect(() => console.log('layout', document.title, title.current.parentNode.nodeName));
  return (
    <main>
      <button onClick={() => setStep(step + 1)}>next</button>
      {step > 0 && <b>new</b>}
      <title ref={title}>Site</title>
      <link rel="author" href="#ada" />
      <meta itemProp="name" content="stays" />
      <svg><title>icon</title></svg>
      {step === 3 && <title>Step {step}</title>}
      <Suspense fallback="wait">{step < 4 && <Post step={step} />}</Suspense>
    </main>
  );
}

const container = document.getElementById('root');
const root = createRoot(container);
root.render(<App />);

const tags = (parent) => [...parent.querySelectorAll('title, meta, link, b')].map((e) => `${e.localName}:${e.textContent}`).join();
const show = () => console.log(`"${document.title}"`, 'head', tags(document.head), 'root', tags(container));
setTimeout(() => {
  loaded = false;
  loading = new Promise((done) => setTimeout(() => done((loaded = true)), 700));
}, 150);
for (const at of [100, 200, 1100, 1200]) sim.click('button', { at });
for (const at of [50, 140, 250, 1000, 1150, 1250, 1350]) setTimeout(show, at);
setTimeout(() => root.unmount(), 1300);
