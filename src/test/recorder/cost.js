#!/usr/bin/env node
// Usage: node cost.js PROGRAM...
// Runs programs that log "name: ms" on Chromium's own clock and in Fiberscope, and prints both as a table.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { launchChromium } from './browser.js';
import { openTab } from './runtimes.js';

const RUNS = 5;
const FIBERSCOPE = fileURLToPath(new URL('../../../fiberscope', import.meta.url));

/** @type {(transcript: string) => Map<string, number>} */
const timesIn = (transcript) => new Map([...transcript.matchAll(/ log (.*): ([\d.]+)$/gm)].map(([, name, ms]) => [name, Number(ms)]));

const browser = await launchChromium();
for (const file of process.argv.slice(2)) {
  /** @type {Map<string, number>[]} */
  const runs = [];
  while (runs.length < RUNS) {
    const tab = await openTab(browser, '19.3');
    runs.push(timesIn(await tab.transcript(file, readFileSync(file, 'utf8'), 50).finally(tab.close)));
  }
  console.log('| Work | Chromium, ms | Fiberscope, ms | Ratio |\n|---|---|---|---|');
  for (const [name, ours] of timesIn(execFileSync(FIBERSCOPE, ['run', '--max-seconds', '300', file], { encoding: 'utf8' }))) {
    // Whatever else the machine does can only add to a time.
    const real = Math.min(...runs.map((run) => run.get(name) ?? NaN));
    console.log(`| ${name} | ${real} | ${ours} | ${(ours / real).toFixed(2)} |`);
  }
}
await browser.close();
