#!/usr/bin/env node
// Answers each line of JSON {file, version, realMillis} with a line {output} or {error}. The fuzzer talks to it.
// With realMillis the program runs that long on the real clock, and has no output if its order varies.
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { launchChromium } from './browser.js';
import { nodeOutput, openTab, realClockLogs, setting } from './runtimes.js';

const PATIENCE_MS = 60_000;

/** @type {import('playwright-core').Browser | undefined} */
let browser;
/** @type {Map<string, Awaited<ReturnType<typeof openTab>>>} */
const tabs = new Map();

/** @type {(request: {file: string, version: string, realMillis: number}) => Promise<string | undefined>} */
async function outputOf({ file, version, realMillis }) {
  const source = readFileSync(file, 'utf8');
  if (setting(source, 'host') === 'node') return nodeOutput(file, 1);
  const tab = tabs.get(version) ?? (await openTab((browser ??= await launchChromium()), version));
  tabs.set(version, tab);
  const watchdog = setTimeout(tab.close, PATIENCE_MS);
  try {
    return await (realMillis ? realClockLogs(tab, file, realMillis) : tab.transcript(file, source));
  } catch (error) {
    tabs.delete(version);
    await tab.close();
    throw error;
  } finally {
    clearTimeout(watchdog);
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  const answer = await outputOf(JSON.parse(line)).then((output) => ({ output }), (error) => ({ error: `${error}` }));
  console.log(JSON.stringify(answer));
}
await browser?.close();
