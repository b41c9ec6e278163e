#!/usr/bin/env node
// Usage: node real-names.js > ../../main/resources/dev/fiberscope/script/web/real-names.properties
// Lists what Chromium and Node really offer, so that the simulation can name whatever it lacks.
import { execFileSync } from 'node:child_process';
import { builtinModules, createRequire } from 'node:module';
import { launchChromium } from './browser.js';

const TAGS = `a audio body br button canvas details dialog div fieldset form h1 h2 h3 h4 h5 h6 head hr html iframe img input
  label li ol option output p pre progress select span style table tbody td template textarea tfoot th thead tr ul video`;
const INTERFACES = `Window Navigator Document Text Comment DocumentFragment XMLHttpRequest MessagePort AbortSignal Response
  Headers CustomEvent PointerEvent KeyboardEvent InputEvent FocusEvent MessageEvent ErrorEvent SubmitEvent
  PromiseRejectionEvent ProgressEvent URL`;
const MODULES = 'process fs fs/promises util events path timers timers/promises perf_hooks worker_threads url';

/**
 * Runs in the page.
 * @param {[string[], string[]]} wanted
 * @returns {string[]}
 */
function describePage([tags, interfaces]) {
  /** @type {Record<string, string>} */
  const lines = {};
  const own = (/** @type {object} */ object) => Object.getOwnPropertyNames(object).filter((n) => n !== 'constructor');
  const add = (/** @type {Function} */ type) => {
    const parent = Object.getPrototypeOf(type);
    lines[type.name] = own(type === Window ? window : type.prototype).sort().join(' ');
    if (parent === Function.prototype) return;
    lines[`parent.${type.name}`] = parent.name;
    add(parent);
  };
  for (const tag of tags) {
    const type = document.createElement(tag).constructor;
    lines[`tag.${tag}`] = type.name;
    add(type);
  }
  for (const name of interfaces) add(Reflect.get(window, name));
  lines['functions.Window'] = own(window).filter((name) => typeof Reflect.get(window, name) === 'function').sort().join(' ');
  return Object.entries(lines).map(([key, value]) => `${key}=${value}`);
}

const browser = await launchChromium();
const page = await browser.newPage();
// A file's page is a secure context, which has every API.
await page.goto(new URL('package.json', import.meta.url).href);
const words = (/** @type {string} */ text) => text.split(/\s+/);
const lines = await page.evaluate(describePage, /** @type {[string[], string[]]} */ ([words(TAGS), words(INTERFACES)]));
await browser.close();

const isPublic = (/** @type {string} */ name) => !name.startsWith('_');
const require = createRequire(import.meta.url);
for (const name of words(MODULES)) lines.push(`node.${name}=${Object.keys(require(name)).filter(isPublic).sort().join(' ')}`);
const inFreshNode = "Object.getOwnPropertyNames(globalThis).filter(n => !(n in vm.runInNewContext('this'))).join(' ')";
const globals = words(execFileSync(process.execPath, ['-p', inFreshNode], { encoding: 'utf8' }).trim());
const isGlobal = (/** @type {string} */ name) => name in globalThis;
lines.push(`node.global=${globals.filter(isGlobal).sort().join(' ')}`);
lines.push(`functions.node.global=${globals.filter((name) => typeof Reflect.get(globalThis, name) === 'function').sort().join(' ')}`);
lines.push(`node.modules=${builtinModules.filter(isPublic).join(' ')}`);
console.log(['# Written by src/test/recorder/real-names.js. Do not edit.', ...lines.sort()].join('\n'));
