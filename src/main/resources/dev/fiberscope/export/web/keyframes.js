/**
 * Unpacks what KeyFrameWriter wrote, and gives the figures of any moment.
 *
 * @typedef {{ kind: 'rect' | 'label' | 'lines' | 'curve' | 'image' | 'term' | 'choice', ink: string, colour: string,
 *   font: string, image: number, stroked: boolean, dash: number[], clipped: boolean, count: number }} Brush
 * @typedef {{ brush: Brush, text: string, values: number[] }} Figure
 * @typedef {{ value: number, offsets: number[] }} Change
 * @typedef {{ figure: Figure, first: number, last: number, changes: Change[] }} Life
 * @typedef {{ frames: number, lives: Life[] }} Move
 * @typedef {{ start: number, rest: number, end: number, stops: boolean, real: boolean, words: string }} Beat
 * @typedef {{ number: number, beat: number, position: string, choices: { letter: string, words: string }[],
 *   answers: number, answer: number }} Chapter
 * @typedef {{ language: string, beats: Beat[], chapters: Chapter[], words: Record<string, string> }} Timing
 * @typedef {{ width: number, height: number }} Size
 * @typedef {{ timing: Timing, size: Size, moves: Move[] }} Track
 * @typedef {{ tracks: Track[], images: ImageBitmap[] }} KeyFrames
 * @typedef {{ film: { timings: Timing[], sizes: Size[] }, brushes: Brush[], texts: string[], fonts: string[],
 *   images: string[] }} Contents
 */

const [KEEP, DROP, ADD, END] = [0, 1, 3, 4];

class Column {
  at = 0;

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  get more() {
    return this.at < this.bytes.length;
  }

  next() {
    for (let number = 0, shift = 0; ; shift += 7) {
      const byte = this.bytes[this.at++];
      number |= (byte & 0x7f) << shift;
      if (!(byte & 0x80)) return number;
    }
  }

  signed() {
    const number = this.next();
    return (number >>> 1) ^ -(number & 1);
  }

  section() {
    const length = this.next();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }
}

/** @param {string} base64 */
function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/**
 * @param {string} base64
 * @returns {Promise<KeyFrames>}
 */
export async function openKeyFrames(base64) {
  const inflated = new Blob([bytesOf(base64)]).stream().pipeThrough(new DecompressionStream('deflate'));
  const file = new Column(new Uint8Array(await new Response(inflated).arrayBuffer()));
  /** @type {Contents} */
  const contents = JSON.parse(new TextDecoder().decode(file.section()));
  const column = () => new Column(file.section());
  const nextMove = moveReader(readFigures(contents, column(), column()), readEasings(column()), column);
  const { timings, sizes } = contents.film;
  /** @type {Track[]} */
  const tracks = sizes.flatMap((size) => timings.map((timing) => ({ timing, size, moves: [] })));
  for (const size of sizes) {
    const alike = tracks.filter((track) => track.size === size);
    for (let beat = 0; alike.some(({ timing }) => beat < timing.beats.length); beat++) {
      for (const { timing, moves } of alike) if (beat < timing.beats.length) moves.push(nextMove(moves.at(-1)));
    }
  }
  const fonts = contents.fonts.map((family) => new FontFace(family, file.section()).load());
  // A damaged image is painted as nothing, as it is in the app.
  const blank = () => createImageBitmap(new ImageData(1, 1));
  const images = contents.images.map((type) => createImageBitmap(new Blob([file.section()], { type })).catch(blank));
  for (const font of await Promise.all(fonts)) document.fonts.add(font);
  return { tracks, images: await Promise.all(images) };
}

/**
 * The figures of a move when it is `share` of the way through.
 *
 * @param {Move} move
 * @param {number} share
 */
export function figuresAt(move, share) {
  const frame = 1 + share * (move.frames - 2);
  return move.lives.filter((life) => life.first <= frame && frame < life.last + 1).map((life) => blend(life, frame));
}

/**
 * @param {Life} life
 * @param {number} frame
 * @returns {Figure}
 */
function blend({ figure, first, last, changes }, frame) {
  if (changes.length === 0) return figure;
  const age = Math.min(frame, last) - first;
  const values = [...figure.values];
  for (const { value, offsets } of changes) {
    const from = offsets[Math.floor(age)];
    values[value] += from + (offsets[Math.ceil(age)] - from) * (age % 1);
  }
  return { ...figure, values };
}

/**
 * @param {Contents} contents
 * @param {Column} identities
 * @param {Column} numbers
 */
function readFigures({ brushes, texts }, identities, numbers) {
  const latest = brushes.map((brush) => Array(brush.count).fill(0));
  /** @type {Figure[]} */
  const figures = [];
  for (let text = 0; identities.more; ) {
    const style = identities.next();
    const hasText = identities.next();
    if (hasText) text += identities.signed();
    latest[style] = latest[style].map((value) => value + numbers.signed());
    figures.push({ brush: brushes[style], text: hasText ? texts[text] : '', values: latest[style] });
  }
  return figures;
}

/**
 * Each easing, as a function from a reach to the offset in each frame.
 *
 * @param {Column} column
 */
function readEasings(column) {
  const easings = [];
  while (column.more) {
    const offsets = [0];
    for (const length = column.next(); offsets.length < length; ) {
      offsets.push(offsets[offsets.length - 1] + column.signed());
    }
    const own = offsets.reduce((reach, offset) => (Math.abs(offset) > Math.abs(reach) ? offset : reach));
    easings.push((/** @type {number} */ reach) => offsets.map((offset) => Math.round((reach * offset) / own)));
  }
  return easings;
}

/**
 * @param {Figure[]} figures
 * @param {ReturnType<typeof readEasings>} easings
 * @param {() => Column} column
 * @returns {(before: Move | undefined) => Move}
 */
function moveReader(figures, easings, column) {
  const [orders, added, changed, reaches] = [column(), column(), column(), column()];
  let id = 0;
  return (before) => {
    const earlier = (before ? figuresAt(before, 1) : []).values();
    const frames = orders.next();
    /** @type {Life[]} */
    const lives = [];
    for (let order = orders.next(); order !== END; order = orders.next()) {
      for (let count = orders.next(); count > 0; count--) {
        if (order === ADD) id += added.signed();
        const figure = order === ADD ? figures[id] : /** @type {Figure} */ (earlier.next().value);
        if (order === DROP) continue;
        /** @type {Life} */
        const life = { figure, first: order === ADD ? changed.next() : 0, last: frames - 1, changes: [] };
        lives.push(life);
        if (order === KEEP) continue;
        life.last -= changed.next();
        for (let value = changed.next(); value > 0; value = changed.next()) {
          life.changes.push({ value: value - 1, offsets: easings[changed.next()](reaches.signed()) });
        }
      }
    }
    return { frames, lives };
  };
}
