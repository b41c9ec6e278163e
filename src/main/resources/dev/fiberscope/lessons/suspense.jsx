// @react 19.0-rc
// @since 19.0-rc
import {
  Suspense, startTransition, use, useState,
} from 'react';
import { createRoot } from 'react-dom/client';

const load = (text) => new Promise(
  (done) => setTimeout(done, 400, text));
const first = load('Page 1');

function Story({ data }) {
  return <h2>{use(data)}</h2>;
}
function App() {
  const [data, setData] = useState(first);
  const next = () =>
    startTransition(
      () => setData(load('Page 2')));
  return <>
    <button onClick={next}>Next</button>
    <Suspense fallback={<h2>Loading</h2>}>
      <Story data={data} />
    </Suspense>
  </>;
}

createRoot(document.getElementById('root'))
  .render(<App />);
sim.click('button', { at: 600 });
