// The work that the prices were fitted to: one row for each rule. `node src/test/recorder/cost.js` compares it with Chromium.
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

/** @param {string} name @param {() => unknown} work */
function time(name, work) {
  const start = performance.now();
  globalThis.kept = work();
  console.log(`${name}: ${(performance.now() - start).toFixed(1)}`);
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

/** @param {number} count @param {(i: number) => unknown} work */
function repeat(count, work) {
  let last;
  for (let i = 0; i < count; i++) last = work(i);
  return last;
}

const N = 100_000;
const numbers = Array.from({ length: N }, (_, i) => (i * 7919) % 100_003);
const words = numbers.map((n) => `Word ${n}`);
const objects = numbers.map((n, i) => ({ id: i, name: words[i], size: n }));
const text = words.join(' ');
const json = JSON.stringify(objects);
const wide = Object.fromEntries(words.slice(0, 2000).map((word) => [word, 1]));
const map = new Map(words.map((word) => [word, 1]));

time('empty loop', () => { for (let i = 0; i < 1e8; i++); });
time('sum', () => { let sum = 0; for (let i = 0; i < 1e8; i++) sum += i; return sum; });
time('square roots', () => { let sum = 0; for (let i = 0; i < 1e8; i++) sum += Math.sqrt(i); return sum; });
time('sines', () => { let sum = 0; for (let i = 0; i < 1e6; i++) sum += Math.sin(i); return sum; });
time('random numbers', () => { let sum = 0; for (let i = 0; i < 1e6; i++) sum += Math.random(); return sum; });
time('recursion', () => fib(32));
time('objects', () => { const all = []; for (let i = 0; i < 3 * N; i++) all.push({ i, j: i }); return all; });
time('joined strings', () => { const all = []; for (let i = 0; i < 3 * N; i++) all.push('a' + i); return all; });
time('string keys', () => { const all = {}; for (const word of words) all[word] = 1; return all; });
time('for…of', () => repeat(10, () => { let sum = 0; for (const n of numbers) sum += n; return sum; }));
time('array spread', () => repeat(1000, () => [...numbers.slice(0, 1000), 1]));
time('small object spread', () => objects.map((object) => ({ ...object, size: 1 })));
time('wide object spread', () => repeat(50, () => ({ ...wide })));
time('map', () => repeat(5, () => numbers.map((n) => n + 1)));
time('filter', () => repeat(5, () => numbers.filter((n) => n & 1)));
time('reduce', () => repeat(5, () => numbers.reduce((a, b) => a + b)));
time('Array.from', () => Array.from({ length: 3 * N }, (_, i) => i));
time('sort', () => numbers.slice().sort((a, b) => a - b));
time('default sort', () => words.slice().sort());
time('indexOf a number', () => repeat(200, () => numbers.indexOf(-1)));
time('indexOf a string', () => repeat(50, () => words.indexOf('none')));
time('slice', () => repeat(2000, () => numbers.slice(0, 5000)));
time('unshift', () => { const all = []; repeat(10_000, (i) => all.unshift(i)); });
time('join', () => repeat(3, () => words.join()));
time('split', () => repeat(2, () => text.split(' ')));
time('short strings', () => repeat(3, () => words.map((word) => word.toLowerCase())));
time('short searches', () => repeat(3, () => words.filter((word) => word.includes('99'))));
time('long strings', () => repeat(20, () => text.toUpperCase()));
time('long searches', () => repeat(10, (i) => text.indexOf('none' + i)));
time('short matches', () => repeat(2, () => words.filter((word) => /\d{3}7$/.test(word))));
time('short replacements', () => words.map((word) => word.replace(/\s+/g, '-')));
time('long replacements', () => text.replace(/\d+/g, '#'));
time('new RegExp', () => repeat(20_000, () => new RegExp('word', 'i')));
time('JSON.stringify', () => JSON.stringify(objects));
time('JSON.parse', () => JSON.parse(json));
time('structuredClone', () => structuredClone(objects.slice(0, 20_000)));
time('Map.set', () => { const all = new Map(); for (const word of words) all.set(word, 1); return all; });
time('Map.get', () => repeat(2, () => words.map((word) => map.get(word))));
time('new Set', () => new Set(numbers));
time('small entries', () => objects.map((object) => Object.entries(object)));
time('small keys', () => objects.map((object) => Object.keys(object)));
time('wide entries', () => repeat(50, () => Object.entries(wide)));
time('wide keys', () => repeat(50, () => Object.keys(wide)));
time('toFixed', () => numbers.map((n) => (n / 7).toFixed(2)));
time('parseFloat', () => words.map((word) => parseFloat(word.slice(5))));
time('new Date', () => numbers.map((n) => new Date(n * 1e7).getMonth()));
time('toISOString', () => repeat(20_000, (i) => new Date(i * 1e7).toISOString()));
time('localeCompare', () => repeat(N - 1, (i) => words[i].localeCompare(words[i + 1])));
time('localeCompare with options', () => repeat(3000, (i) => words[i].localeCompare('a', 'en', { numeric: true })));
time('toLocaleString', () => repeat(20_000, (i) => numbers[i].toLocaleString()));
time('toLocaleString with options', () => repeat(1000, (i) => i.toLocaleString('en-US', { maximumFractionDigits: 1 })));
time('toLocaleDateString', () => repeat(10_000, (i) => new Date(i * 1e7).toLocaleDateString()));
time('new Intl.DateTimeFormat', () => repeat(500, () => new Intl.DateTimeFormat('en-US', { month: 'long' })));
time('Intl format', () => { const format = new Intl.NumberFormat(); return repeat(20_000, (i) => format.format(i)); });
time('promises', () => repeat(5000, (i) => new Promise((done) => done(i))));

const list = document.body.appendChild(document.createElement('ul'));
list.hidden = true;
time('createElement', () => repeat(20_000, () => document.createElement('li')));
time('appendChild', () => repeat(20_000, () => list.appendChild(document.createElement('li'))));
const items = [...list.children];
time('textContent', () => items.forEach((item, i) => (item.textContent = words[i])));
time('setAttribute', () => items.forEach((item, i) => item.setAttribute('title', words[i])));
time('style', () => items.forEach((item) => (item.style.color = 'red')));
time('querySelectorAll', () => repeat(20, () => list.querySelectorAll('.none')));
time('short innerHTML', () => items.forEach((item, i) => (item.innerHTML = words[i])));
time('long innerHTML', () => (document.createElement('ul').innerHTML = '<li class="row"><b>Some</b> text</li>'.repeat(10_000)));
time('cloneNode', () => list.cloneNode(true));
time('mount', () => renderRows('a'));
time('update', () => renderRows('b'));
