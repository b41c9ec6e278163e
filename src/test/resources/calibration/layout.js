// Forced layouts. `node src/test/recorder/cost.js` compares them with Chromium.
const root = document.getElementById('root');

/** @param {string} name @param {() => unknown} work */
function time(name, work) {
  const start = performance.now();
  work();
  console.log(`${name}: ${(performance.now() - start).toFixed(1)}`);
}

/** @param {number} count @param {(n: number) => string} row */
function fill(count, row) {
  root.innerHTML = Array.from({ length: count }, (_, n) => row(n)).join('');
  return [...root.children];
}

/** @param {HTMLElement[]} rows */
function thrash(rows, turns = rows.length) {
  for (let turn = 0; turn < turns; turn++) {
    const row = rows[turn % rows.length];
    row.style.width = `${row.offsetWidth - 1}px`;
  }
}

const line = (n) => `<div>Row ${n}</div>`;
fill(200, line);
root.offsetHeight;
for (const count of [10, 300, 2000]) {
  const rows = fill(count, line);
  root.offsetHeight;
  time(`500 writes and reads among ${count} rows`, () => thrash(rows, 500));
}
fill(3000, line);
time('First layout of 3,000 rows', () => root.offsetHeight);
fill(500, (n) => `<article style="display:flex;gap:4px"><h3>Card ${n}</h3><p>Some words about <b>${n}</b></p><button>Buy</button></article>`);
time('First layout of 500 cards', () => root.offsetHeight);
root.style.width = '150px';
time('The cards in a narrower box', () => root.offsetHeight);
