// @host node
import { setInterval as beats, setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
const timer = setTimeout(() => console.log('refreshed timer'), 200);
clearTimeout(+setTimeout(() => console.log('never'), 10));
console.log(timer.unref().hasRef(), timer.ref().hasRef(), process.hrtime().length, typeof process.hrtime.bigint());
await promisify(setTimeout)(120);
timer.refresh();
await sleep(140);
console.log('past the first deadline');
await sleep(5000, null, { signal: AbortSignal.timeout(150) }).catch((error) => console.log(error.name, error.cause.name));
let count = 0;
for await (const value of beats(5, 'beat')) { console.log(value); if (++count === 2) break; }
try { setTimeout('code'); } catch (error) { console.log(error.code); }
