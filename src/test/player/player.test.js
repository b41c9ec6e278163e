// Drives the pages that ./check has exported to the folder in PAGES.
import assert from 'node:assert/strict';
import { hash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../recorder/browser.js';

const folder = process.env.PAGES;
const DESKTOP = { viewport: { width: 1280, height: 833 } };
const PHONE = { viewport: { width: 390, height: 720 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const browser = await launchChromium();
after(() => browser.close());

/** A test on a page, which must log no error, open no dialog and ask for nothing but pages. */
function visit(name, address, device, steps) {
  test(name, async (context) => {
    const page = await browser.newPage(device);
    context.after(() => page.close());
    const faults = [];
    page.on('console', (line) => ['error', 'warning'].includes(line.type()) && faults.push(line.text()));
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on('dialog', (dialog) => faults.push(dialog.message()) && dialog.dismiss());
    page.on(
      'request',
      (asked) => asked.isNavigationRequest() || asked.url().startsWith('data:') || faults.push(asked.url()),
    );
    try {
      page.setDefaultTimeout(15_000);
      await page.goto(`${pathToFileURL(folder)}/${address}`);
      await steps(page, context);
    } finally {
      assert.deepEqual(faults, []);
    }
  });
}

const ready = (page) => page.locator('#play[title]').waitFor();
const paused = (page) => page.locator('#player:not(.playing)').waitFor();
const time = async (page) => Number(await page.inputValue('#scrubber'));
const pixels = async (page) => hash('sha1', await page.locator('canvas').evaluate((canvas) => canvas.toDataURL()));
const says = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor({ state: 'attached' });

/** The share of the picture, in cells of 12 pixels at 1080p, whose colour is clearly not that of a still. */
function difference(page, still) {
  return page.locator('canvas').evaluate(
    async (canvas, png) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await image.decode();
      const [ours, theirs] = [canvas, image].map((picture) => {
        const small = new OffscreenCanvas(image.width / 12, image.height / 12).getContext('2d');
        small.imageSmoothingQuality = 'high';
        small.drawImage(picture, 0, 0, small.canvas.width, small.canvas.height);
        return small.getImageData(0, 0, small.canvas.width, small.canvas.height).data;
      });
      return ours.filter((channel, at) => Math.abs(channel - theirs[at]) > 16).length / (ours.length * 0.75);
    },
    readFileSync(join(folder, still), 'base64'),
  );
}

/** Scrubs to the second of each still, whether the picture is then at rest or between two key frames. */
async function compare(page, context, series, interval) {
  await ready(page);
  const stills = readdirSync(folder)
    .filter((file) => file.startsWith(series))
    .sort();
  const shares = [];
  for (const [index, still] of stills.entries()) {
    await page.fill('#scrubber', String(interval * index));
    shares.push(await difference(page, still));
  }
  context.diagnostic(`% of cells that differ: ${shares.map((share) => (100 * share).toFixed(1)).join(' ')}`);
  shares.sort((a, b) => a - b);
  assert.ok(shares[shares.length >> 1] < 0.002 && shares.at(-1) < 0.02);
  assert.ok((await difference(page, stills[0])) > 0.02, 'The measure tells two pictures apart');
}

visit('the wide picture is that of the app', 'tour.html', { ...DESKTOP, deviceScaleFactor: 1.5 }, (page, context) =>
  compare(page, context, 'wide', 4000),
);

visit(
  'the tall picture is that of the app',
  'talk.html?lang=ko&theme=light',
  { ...PHONE, viewport: { width: 360, height: 720 }, deviceScaleFactor: 3 },
  (page, context) => compare(page, context, 'tall', 1000),
);

visit('the tour is small, plays, and steps both ways', 'tour.html', DESKTOP, async (page, context) => {
  const bytes = statSync(join(folder, 'tour.html')).size;
  context.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= 300_000);
  await page.click('#start');
  await page.waitForFunction(() => document.querySelector('#scrubber').value > 300);
  await page.keyboard.press('Space');
  await paused(page);
  await page.keyboard.press('Home');
  const first = await pixels(page);
  await page.keyboard.press('ArrowRight');
  await paused(page);
  assert.notEqual(await pixels(page), first);
  await page.click('#step-back');
  assert.equal(await time(page), 0);
  assert.equal(await pixels(page), first);
});

visit('a clicker goes by chapter on the full screen', 'tour.html#chapter-3', DESKTOP, async (page) => {
  await says(page, '#position', 'Chapter 3 of');
  await page.keyboard.press('f');
  await page.locator('#player:fullscreen').waitFor();
  await page.keyboard.press('PageDown');
  await page.keyboard.press('ArrowRight');
  await paused(page);
  await says(page, '#position', 'Chapter 4 of');
  await page.keyboard.press('PageUp');
  await says(page, '#position', 'Chapter 3 of');
});

visit('a question waits for its answer', 'talk.html#chapter-2', DESKTOP, async (page) => {
  await says(page, '#mark', 'Predict');
  await page.locator('#spots .term').first().hover();
  assert.match(await page.innerText('#meaning'), /\w+ \w+/);
  await page.clock.install();
  await page.click('#play');
  await page.clock.fastForward(60_000);
  await paused(page);
  assert.match(await page.innerText('#words'), /Which runs first/);
  await page.locator('#spots .choice').nth(1).click();
  await page.click('#next');
  await page.click('#next');
  await says(page, '#mark', 'You were right');
});

visit('a phone gets the tall layout, and answers by touch', 'talk.html#chapter-2', PHONE, async (page) => {
  await ready(page);
  const picture = await page.locator('canvas').boundingBox();
  assert.ok(picture.height > picture.width && picture.width > 380);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  await page.tap('#language');
  await page.tap('#theme');
  await says(page, '#words', '어느 쪽이 먼저');
  await page.tap('#choices button');
  await page.tap('#next');
  await page.tap('#next');
  await says(page, '#mark', '아쉽습니다');
  await page.tap('#previous');
  await says(page, '#mark', '예측해 보세요');
  const asked = await time(page);
  await page.tap('#play');
  await page.waitForFunction((from) => document.querySelector('#scrubber').value > from, asked);
});

visit(
  'with reduced motion nothing is caught on its way',
  'talk.html#chapter-3',
  { ...DESKTOP, reducedMotion: 'reduce' },
  async (page) => {
    await ready(page);
    const resting = await pixels(page);
    await page.fill('#scrubber', String((await time(page)) - 700));
    assert.equal(await pixels(page), resting);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await page.fill('#scrubber', String((await time(page)) - 100));
    assert.notEqual(await pixels(page), resting);
  },
);

visit(
  'text stays text, and code can be copied',
  'talk.html',
  { ...DESKTOP, permissions: ['clipboard-read'] },
  async (page) => {
    await ready(page);
    assert.equal(await page.innerText('h1'), 'Markup </script> stays text');
    assert.equal(await page.locator('main :is(img, script, b), [href^=javascript]').count(), 0);
    await page.click('main > figure button');
    assert.equal(
      await page.evaluate(() => navigator.clipboard.readText()),
      readFileSync('talk/program.js', 'utf8').trimEnd(),
    );
    await page.click('[lang=en] > h2 a[href="#chapter-3"]');
    await says(page, '#position', 'Chapter 3 of');
    assert.equal(await page.evaluate(() => scrollY), 0);
  },
);

visit('the voice keeps in step, and only while the film runs', 'talk.html', DESKTOP, async (page) => {
  await ready(page);
  await page.fill('#scrubber', '2000');
  await page.click('#play');
  await page.waitForFunction(() => {
    const { paused, currentTime } = document.querySelector('audio.en');
    return (
      !paused && currentTime > 2.2 && Math.abs(currentTime - document.querySelector('#scrubber').value / 1000) < 0.4
    );
  });
  await page.click('#step');
  assert.ok(await page.locator('audio.en').evaluate((audio) => audio.paused));
});

writeFileSync(
  join(folder, 'blog.html'),
  '<iframe sandbox="allow-scripts" width=800 height=560 src="tour.html#chapter-2"></iframe>',
);
visit('it plays in a sandboxed frame', 'blog.html', DESKTOP, async (page) => {
  const frame = page.frameLocator('iframe');
  await says(frame, '#position', 'Chapter 2 of');
  await frame.locator('#previous').click();
  await says(frame, '#position', 'Chapter 1 of');
});

visit('the index leads through the lessons, in its language', 'index.html', PHONE, async (page) => {
  await page.tap('a[hreflang=ko]');
  await page.waitForURL(/lang=ko/);
  await page.tap('li a');
  await ready(page);
  await page.fill('#scrubber', await page.getAttribute('#scrubber', 'max'));
  await page.tap('#onward a');
  await page.waitForURL(/talk\.html/);
  await ready(page);
  assert.equal(await page.title(), '마크업은 글자로 남습니다');
});
