// Times what slow demos commonly do. Run it in Chromium and in Fiberscope, and compare.
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

/** @param {string} name @param {() => unknown} work */
function time(name, work) {
  const start = performance.now();
  work();
  console.log(name, Math.round(performance.now() - start));
}

/** @param {number} n @returns {number} */
const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));

/** @param {{ index: number, label: string }} props */
const Row = ({ index, label }) => <li>{label + index}</li>;

const root = createRoot(document.createElement('div'));

/** @param {string} label */
function renderRows(label) {
  const rows = Array.from({ length: 10_000 }, (_, i) => <Row key={i} index={i} label={label} />);
  flushSync(() => root.render(<ul>{rows}</ul>));
}

time('empty loop', () => {
  for (let i = 0; i < 1e8; i++);
});
time('sum', () => {
  let sum = 0;
  for (let i = 0; i < 1e8; i++) sum += i;
  return sum;
});
time('square roots', () => {
  let sum = 0;
  for (let i = 0; i < 1e8; i++) sum += Math.sqrt(i);
  return sum;
});
time('recursion', () => fib(32));
time('mount', () => renderRows('a'));
time('update', () => renderRows('b'));
