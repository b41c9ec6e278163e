// Runs a program on the real thing: React in Chromium, or this Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transform } from 'sucrase';

/** React 18 keeps these exports in react-dom, and warns unless it is told that they came by this way. */
const CLIENT_OF_18 = `Object.assign(exports, require('react-dom'));
  exports.__SECRET_INTERNALS_DO_NOT_USE_OR_YOU_WILL_BE_FIRED.usingClientEntryPoint = true;`;

/** @type {(path: string) => string} */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** @type {(source: string, name: string) => string | undefined} */
export const setting = (source, name) => source.match(new RegExp(`^// @${name} (\\S+)`, 'm'))?.[1];

/**
 * @param {string} version
 * @param {string} build development or production
 * @returns {Record<string, string | undefined>} each package's code
 */
export function packagesOf(version, build) {
  const read = (pkg, name) => {
    const base = here(`node_modules/${pkg}-${version}/cjs/${name}.${build}`);
    const file = [`${base}.js`, `${base}.min.js`].find(existsSync);
    return file && readFileSync(file, 'utf8');
  };
  return {
    scheduler: read('scheduler', 'scheduler'),
    react: read('react', 'react'),
    'react/jsx-runtime': read('react', 'react-jsx-runtime'),
    'react-dom': read('react-dom', 'react-dom'),
    'react-dom/client': read('react-dom', 'react-dom-client') ?? CLIENT_OF_18,
  };
}

/**
 * Sends trusted input, as a person's mouse and keyboard would.
 * @param {import('playwright-core').Page} page
 */
async function inputSender(page) {
  const devtools = await page.context().newCDPSession(page);
  let jitter = 0;
  /** @type {(text: string) => Promise<void>} */
  async function paste(text) {
    const other = await page.context().browser().newPage();
    await other.setContent('<textarea></textarea>');
    await other.fill('textarea', text);
    await other.press('textarea', 'Control+a');
    await other.press('textarea', 'Control+c');
    await other.close();
    await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', commands: ['paste'] });
  }
  // With a time on the system's clock, input leaves then, whether or not the page is ready for it.
  return async ({ kind, key }, point, time) => {
    const mouse = (type, more) => devtools.send('Input.dispatchMouseEvent', { type, ...point, ...more });
    const button = (type) => mouse(type, { button: 'left', clickCount: 1 });
    if (time) await new Promise((done) => setTimeout(done, Math.max(0, time - Date.now())));
    if (kind === 'move') await mouse('mouseMoved', { x: point.x + (++jitter % 2) });
    else if (kind === 'click') await Promise.all([button('mousePressed'), button('mouseReleased')]);
    else if (kind === 'compose') await devtools.send('Input.imeSetComposition', { text: key, selectionStart: key.length, selectionEnd: key.length });
    else if (kind === 'paste') await paste(key);
    else if (kind === 'press') await (/[^ -~]/.test(key) ? page.keyboard.insertText(key) : page.keyboard.press(key));
    else await (time ? Promise.all([page.keyboard.down(key), page.keyboard.up(key)]) : page.keyboard.type(key));
  };
}

/**
 * Opens a tab that runs one program after another, each in a new document.
 * @param {import('playwright-core').Browser} browser
 * @param {string} version
 */
export async function openTab(browser, version) {
  const page = await browser.newPage();
  const scripts = ['virtual-host.js', 'requests.js', 'page.js'].map((name) => readFileSync(here(name), 'utf8'));
  const modules = JSON.stringify(packagesOf(version, 'production'));
  await page.exposeFunction('sendInput', await inputSender(page));
  await page.addInitScript(`${scripts.join('\n')}
    globalThis.record = (job) => recordProgram({ modules: ${modules}, ...job });`);
  let ranOnRealClock = false;
  return {
    close: () => page.close(),
    /** @type {(file: string, source: string, realTimeMs?: number) => Promise<string>} */
    async transcript(file, source, realTimeMs) {
      const transforms = ['jsx', 'imports', ...(/\.tsx?$/.test(file) ? ['typescript'] : [])];
      const { code } = transform(source, { transforms, jsxRuntime: 'automatic', production: true });
      // Painting is free in the model, so on a real clock it must be quick.
      await page.setViewportSize(realTimeMs ? { width: 200, height: 300 } : { width: 1280, height: 720 });
      // The virtual host replaces the window's timers, so it needs a new window each time.
      if (!realTimeMs || !ranOnRealClock) await page.goto('about:blank');
      ranOnRealClock = Boolean(realTimeMs);
      await page.setContent('<!doctype html><div id="root"></div>');
      const job = { code, transport: setting(source, 'transport'), realTimeMs };
      const build = setting(source, 'build') ?? (source.includes('StrictMode') ? 'development' : 'production');
      if (build === 'development') job.modules = packagesOf(version, build);
      return (await page.evaluate((job) => record(job), job)).map((line) => `${line}\n`).join('');
    },
  };
}

/**
 * What a program logs on Chromium's own loop and clock, if that is the same in five runs.
 * @param {Awaited<ReturnType<typeof openTab>>} tab
 * @param {string} file
 * @param {number} millis how long each run is given
 * @returns {Promise<string | undefined>}
 */
export async function realClockLogs(tab, file, millis) {
  const source = readFileSync(file, 'utf8');
  const run = async () => (await tab.transcript(file, source, millis)).match(/(?<=^\S+ log ).*\n/gm)?.join('') ?? '';
  const first = await run();
  for (let runs = 1; runs < 5; runs++) {
    if ((await run()) !== first) return undefined;
  }
  return first;
}

/**
 * What Node prints, which must be the same in every run.
 * @param {string} file
 * @param {number} runs
 * @returns {string}
 */
export function nodeOutput(file, runs) {
  if (!process.version.startsWith('v24.')) throw new Error(`Fiberscope models Node 24, and this is ${process.version}`);
  const env = { ...process.env, NODE_ENV: 'production', NODE_PATH: here('node_modules') };
  const preload = readFileSync(file, 'utf8').includes('sim.work(') ? ['--require', here('node-sim.cjs')] : [];
  const run = () => spawnSync(process.execPath, [...preload, file], { encoding: 'utf8', timeout: 20_000, env }).stdout;
  const outputs = new Set(Array.from({ length: runs }, run));
  if (outputs.size > 1) throw new Error('the order changes from run to run');
  return [...outputs][0];
}
