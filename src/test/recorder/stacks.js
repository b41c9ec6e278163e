#!/usr/bin/env node
// Usage: node stacks.js
// Writes, for each React version, the real stack at each log of stacks/probe.jsx, outermost function first.
// It uses the development builds: the production ones inline some functions, and 18.3's has no names at all.
import { readFileSync, writeFileSync } from 'node:fs';
import { transform } from 'sucrase';
import { launchChromium } from './browser.js';
import { packagesOf } from './runtimes.js';

/** @type {(path: string) => URL} */
const here = (path) => new URL(path, import.meta.url);

/** @type {(job: {code: string, modules: Record<string, string>}) => Promise<string[]>} */
async function stacksInPage({ code, modules }) {
  const lines = [];
  Error.stackTraceLimit = Infinity;
  console.log = (label) => {
    Error.prepareStackTrace = (_, calls) => calls.map((call) => call.getFunctionName()).filter(Boolean);
    lines.push(`${label}: ${new Error().stack.slice(1).reverse().join(' ')}`);
    Error.prepareStackTrace = undefined;
  };
  const loaded = {};
  function require(name) {
    if (!loaded[name]) {
      new Function('exports', 'require', 'process', modules[name])((loaded[name] = {}), require, { env: {} });
    }
    return loaded[name];
  }
  new Function('exports', 'require', code)({}, require);
  await new Promise((done) => setTimeout(done, 1000));
  return lines;
}

const source = readFileSync(here('../resources/stacks/probe.jsx'), 'utf8');
const { code } = transform(source, { transforms: ['jsx', 'imports'], jsxRuntime: 'automatic', production: true });
const browser = await launchChromium();
for (const version of ['18.3', '19.0-rc', '19.3']) {
  const page = await browser.newPage();
  await page.setContent('<!doctype html><div id="root"></div>');
  const lines = await page.evaluate(stacksInPage, { code, modules: packagesOf(version, 'development') });
  writeFileSync(here(`../resources/stacks/${version}.txt`), lines.map((line) => `${line}\n`).join(''));
}
await browser.close();
