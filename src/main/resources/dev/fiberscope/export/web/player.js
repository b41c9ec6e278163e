/** Shows the key frames in the page, and answers to the reader. Every word and picture comes ready from Java. */

import { COARSE, paint } from './paint.js';
import { Playhead } from './playhead.js';
import { figuresAt, openKeyFrames } from './keyframes.js';

/** @import { Figure, KeyFrames, Track } from './keyframes.js' */

const root = document.documentElement;
const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const canvas = /** @type {HTMLCanvasElement} */ (part('picture'));
const scrubber = /** @type {HTMLInputElement} */ (part('scrubber'));
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** The seconds by which the voice may be off before it is put right, which can be heard. */
const DRIFT = 0.4;

class Player {
  /** The choice that was made, by the number of the chapter that asked. @type {Map<number, number>} */
  guesses = new Map();

  /** What is on the canvas and what lies over it, so that neither is made again for nothing. */
  painted = '';
  offered = '';

  frame = 0;
  clock = 0;

  /** @param {KeyFrames} keyFrames */
  constructor(keyFrames) {
    this.keyFrames = keyFrames;
    this.track = keyFrames.tracks[0];
    this.playhead = new Playhead(this.track.timing.beats);
  }

  /** The chapters that have begun, the latest last. */
  get chaptersSoFar() {
    return this.track.timing.chapters.filter((chapter) => chapter.beat <= this.playhead.index);
  }

  get question() {
    const chapter = this.chaptersSoFar.at(-1);
    return chapter?.beat === this.playhead.index && chapter.choices.length > 0 ? chapter : undefined;
  }

  /** Where a clicker stops. */
  get stops() {
    return this.playhead.beats.filter((beat) => beat.stops);
  }

  /** Takes the page's language, and the layout that fills most of the room. */
  fit() {
    const room = part('stage').getBoundingClientRect();
    const scaleOf = (/** @type {Track} */ { size }) => Math.min(room.width / size.width, room.height / size.height);
    const areaOf = (/** @type {Track} */ track) => scaleOf(track) ** 2 * track.size.width * track.size.height;
    const chapter = this.chaptersSoFar.at(-1);
    this.track = this.keyFrames.tracks
      .filter((track) => track.timing.language === root.lang)
      .reduce((best, track) => (areaOf(track) > areaOf(best) ? track : best));
    const { size, timing } = this.track;
    if (timing.beats !== this.playhead.beats) {
      // A chapter that was recorded has other beats in the other language.
      const at = timing.chapters.findIndex(({ number }) => number === chapter?.number);
      const index = (timing.chapters[at]?.beat ?? 0) + this.playhead.index - (chapter?.beat ?? 0);
      this.playhead.retime(timing.beats, Math.min(index, (timing.chapters[at + 1]?.beat ?? timing.beats.length) - 1));
    }
    canvas.width = Math.max(1, Math.floor(size.width * scaleOf(this.track) * devicePixelRatio));
    canvas.height = Math.max(1, Math.floor(size.height * scaleOf(this.track) * devicePixelRatio));
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    scrubber.max = String(this.playhead.end);
    part('ticks').replaceChildren(
      ...timing.chapters.slice(1).map((chapter) => {
        const tick = document.createElement('i');
        tick.style.left = `${(100 * timing.beats[chapter.beat].start) / this.playhead.end}%`;
        return tick;
      }),
    );
    this.painted = this.offered = '';
    this.show();
  }

  /** Brings the page up to the playhead, and goes on doing so while it plays. */
  show() {
    const { playhead, track } = this;
    const share = reducedMotion.matches && !playhead.beat.real ? 1 : playhead.share;
    const painted = `${playhead.index} ${share}`;
    if (painted !== this.painted) {
      this.painted = painted;
      const figures = figuresAt(track.moves[playhead.index], share);
      paint(canvas, figures, track.size, this.keyFrames.images);
      this.offer(share === 1 ? figures : []);
    }
    this.tell();
    this.speak();
    if (playhead.until !== null && !this.frame) {
      this.clock ||= performance.now();
      this.frame = requestAnimationFrame((now) => this.tick(now));
    }
  }

  /** @param {number} now */
  tick(now) {
    const { beats, chapters } = this.track.timing;
    const open = chapters.filter((chapter) => chapter.choices.length > 0 && !this.guesses.has(chapter.number));
    this.playhead.advance(
      Math.max(0, now - this.clock),
      open.map((chapter) => beats[chapter.beat]),
    );
    this.clock = this.playhead.until === null ? 0 : now;
    this.frame = 0;
    this.show();
  }

  /**
   * Lays buttons over the terms and the choices of a picture at rest.
   *
   * @param {Figure[]} figures
   */
  offer(figures) {
    const offered = figures.length > 0 ? String(this.playhead.index) : 'moving';
    if (offered === this.offered) return;
    this.offered = offered;
    part('meaning').hidden = true;
    const { width, height } = this.track.size;
    const spots = figures.filter(({ brush }) => brush.kind === 'term' || brush.kind === 'choice');
    part('spots').replaceChildren(
      ...spots.map(({ brush, text, values }) => {
        const spot = document.createElement('button');
        const [left, top, across, down] = values
          .slice(2)
          .map((value, at) => value / COARSE / (at % 2 ? height : width));
        spot.style.cssText = `left:${100 * left}%;top:${100 * top}%;width:${100 * across}%;height:${100 * down}%`;
        spot.className = brush.kind;
        if (brush.kind === 'choice') {
          spot.tabIndex = -1;
          spot.ariaHidden = 'true';
          spot.onclick = () => this.act(() => this.answer(Number(text)));
        } else {
          spot.classList.toggle('underlined', values[0] > 0);
          spot.ariaLabel = text.replaceAll('`', '');
          spot.onpointerenter = spot.onfocus = spot.onclick = () => explain(spot, text);
          spot.onpointerleave = (event) => (part('meaning').hidden ||= event.pointerType === 'mouse');
          spot.onblur = () => (part('meaning').hidden = true);
        }
        return spot;
      }),
    );
    part('choices').replaceChildren(
      ...(figures.length > 0 && this.question ? this.question.choices : []).map(({ letter, words }, choice) => {
        const button = document.createElement('button');
        button.textContent = letter;
        button.ariaLabel = button.title = words;
        button.onclick = () => this.act(() => this.answer(choice));
        return button;
      }),
    );
  }

  /** Updates the controls and the words for screen readers. */
  tell() {
    const { playhead } = this;
    const { words } = this.track.timing;
    const chapter = this.chaptersSoFar.at(-1);
    const guess = chapter?.beat === playhead.index ? this.guesses.get(chapter.answers) : undefined;
    const verdict = guess === undefined ? '' : guess === chapter?.answer ? 'right' : 'wrong';
    const mark = this.question ? 'predict' : verdict;
    part('player').dataset.mark = playhead.time >= playhead.end && part('onward').firstChild ? 'over' : mark;
    part('player').classList.toggle('playing', playhead.until !== null);
    write('mark', words[mark] ?? '');
    write('position', chapter?.position ?? '');
    write('clock', `${minutes(playhead.time)} / ${minutes(playhead.end)}`);
    if (playhead.beat.stops || playhead.until === null) write('words', playhead.beat.words);
    scrubber.value = String(playhead.time);
    scrubber.ariaValueText = minutes(playhead.time);
    scrubber.style.setProperty('--played', `${(100 * playhead.time) / playhead.end}%`);
  }

  /** Keeps a talk's voice in step, and silent unless the film is running. */
  speak() {
    const seconds = this.playhead.time / 1000;
    for (const audio of document.querySelectorAll('audio')) {
      if (!this.playhead.isRunning || !audio.classList.contains(root.lang)) {
        audio.pause();
      } else if (!audio.seeking && !(seconds >= audio.duration)) {
        if (audio.paused || Math.abs(audio.currentTime - seconds) > DRIFT) audio.currentTime = seconds;
        // A pause may overtake it, and the film goes on in silence if the browser refuses.
        if (audio.paused) audio.play().catch(() => {});
      }
    }
  }

  /** @param {number} choice */
  answer(choice) {
    if (this.question && choice < this.question.choices.length) {
      this.guesses.set(this.question.number, choice);
      this.playhead.seek(this.playhead.beat.end);
      this.playhead.play();
    }
  }

  toggle() {
    if (this.playhead.until === null) this.playhead.play();
    else this.playhead.until = null;
  }

  /**
   * Goes to the chapter of an address such as #chapter-3.
   *
   * @param {string} hash
   */
  follow(hash) {
    const chapter = this.track.timing.chapters.find(({ number }) => hash === `#chapter-${number}`);
    if (chapter) {
      this.act(() => this.playhead.seek(this.playhead.beats[chapter.beat].rest));
      scrollTo(0, 0);
    }
  }

  /**
   * Does what the reader asks, and shows the result.
   *
   * @param {() => void} action
   */
  act(action) {
    part('start').hidden = true;
    action();
    this.show();
  }
}

/**
 * @param {string} id
 * @param {string} text
 */
function write(id, text) {
  if (part(id).textContent !== text) part(id).textContent = text;
}

/** @param {number} millis */
function minutes(millis) {
  return `${Math.floor(millis / 60000)}:${String(Math.floor(millis / 1000) % 60).padStart(2, '0')}`;
}

/**
 * Shows a term's meaning beside it. Code stands between backticks.
 *
 * @param {HTMLElement} term
 * @param {string} meaning
 */
function explain(term, meaning) {
  const bubble = part('meaning');
  const pieces = meaning.split('`').map((text, at) => {
    return Object.assign(document.createElement(at % 2 ? 'code' : 'span'), { textContent: text });
  });
  bubble.replaceChildren(...pieces);
  bubble.hidden = false;
  const below = term.offsetTop + term.offsetHeight + 4;
  const fits = below + bubble.offsetHeight <= canvas.offsetHeight;
  bubble.style.top = `${fits ? below : term.offsetTop - bubble.offsetHeight - 4}px`;
  bubble.style.left = `${Math.max(8, Math.min(term.offsetLeft - 10, canvas.offsetWidth - bubble.offsetWidth - 8))}px`;
}

/**
 * Takes a language and a theme, if the page has them. Links to other lessons pass them on.
 *
 * @param {Player} player
 * @param {string | null} language
 * @param {string | null} theme
 */
function restyle(player, language, theme) {
  if (player.keyFrames.tracks.some((track) => track.timing.language === language)) root.lang = String(language);
  if (theme && root.dataset.themes?.split(' ').includes(theme)) root.dataset.theme = theme;
  player.fit();
  const { words } = player.track.timing;
  document.title = words.title;
  for (const control of document.querySelectorAll('button, input')) {
    if (control.id in words) /** @type {HTMLElement} */ (control).title = control.ariaLabel = words[control.id];
  }
  for (const link of document.querySelectorAll('a')) {
    if (link.rel) link.search = `lang=${root.lang}&theme=${root.dataset.theme}`;
  }
}

/** @param {Player} player */
function listen(player) {
  const { playhead } = player;
  /** @type {Record<string, () => void>} */
  const commands = {
    start: () => playhead.play(),
    play: () => player.toggle(),
    step: () => playhead.forward(playhead.beats),
    'step-back': () => playhead.back(playhead.beats),
    next: () => playhead.forward(player.stops),
    previous: () => playhead.back(player.stops),
    language: () => restyle(player, root.lang === 'en' ? 'ko' : 'en', null),
    theme: () => restyle(player, null, root.dataset.theme === 'dark' ? 'light' : 'dark'),
    'full-screen': () => (document.fullscreenElement ? document.exitFullscreen() : part('player').requestFullscreen()),
  };
  for (const [id, command] of Object.entries(commands)) {
    part(id).onclick = (event) => {
      // After a press with the pointer, Space should play, and not press the same button again.
      if (event.detail > 0) part(id).blur();
      player.act(command);
    };
  }
  part('full-screen').hidden = !document.fullscreenEnabled;
  scrubber.oninput = () => player.act(() => playhead.seek(Number(scrubber.value)));

  addEventListener('keydown', (event) => {
    // Some clickers send arrows.
    const byChapter = event.shiftKey || document.fullscreenElement;
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = {
      ' ': /** @type {Element} */ (event.target).matches('button:not(.term)') ? undefined : commands.play,
      ArrowRight: byChapter ? commands.next : commands.step,
      ArrowLeft: byChapter ? commands.previous : commands['step-back'],
      PageDown: commands.next,
      PageUp: commands.previous,
      Home: () => playhead.seek(0),
      f: commands['full-screen'],
    };
    const command = /^[1-9]$/.test(event.key) ? () => player.answer(Number(event.key) - 1) : keys[event.key];
    const reading = !document.fullscreenElement && scrollY > innerHeight / 2;
    if (command && !reading && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      player.act(command);
    }
  });

  let pressedAt = 0;
  canvas.onpointerdown = (event) => (pressedAt = event.clientX);
  canvas.onpointerup = (event) => {
    const swiped = event.clientX - pressedAt;
    if (!part('meaning').hidden) part('meaning').hidden = true;
    else if (Math.abs(swiped) > 40) player.act(swiped < 0 ? commands.next : commands.previous);
    else if (event.button === 0) player.act(commands.play);
  };

  // A hidden page gets no frames, and its voice would run on alone.
  document.onvisibilitychange = () => document.hidden && playhead.until !== null && player.act(commands.play);
  addEventListener('hashchange', () => player.follow(location.hash));
  for (const link of document.querySelectorAll('a')) link.onclick = () => player.follow(link.hash);
  for (const listing of document.querySelectorAll('figure')) {
    const button = /** @type {HTMLElement} */ (listing.querySelector('button'));
    button.onclick = () => {
      getSelection()?.selectAllChildren(/** @type {Node} */ (listing.querySelector('pre')));
      // Unlike navigator.clipboard, this works in a frame and over plain HTTP.
      document.execCommand('copy');
    };
  }
  new ResizeObserver(() => player.fit()).observe(part('stage'));
}

const player = new Player(await openKeyFrames(part('keyFrames').textContent));
const wishes = new URLSearchParams(location.search);
restyle(player, wishes.get('lang'), wishes.get('theme'));
part('start').hidden = false;
player.follow(location.hash);
listen(player);
