// @host node
const { Readable, Transform, Writable, pipeline } = require('stream');
const { pipeline: piped } = require('stream/promises');

class Counter extends Readable {
  n = 0;
  _read() {
    console.log('read', this.readableLength);
    this.push(this.n < 5 ? String(this.n++) : null);
  }
}
const slow = (name) => new Writable({
  highWaterMark: 2,
  write(chunk, encoding, done) {
    console.log(name, chunk.toString(), encoding, this.writableLength);
    setImmediate(done, chunk.toString() === 'bad' ? new Error('refused') : null);
  },
}).on('drain', () => console.log(name, 'drain')).on('close', () => console.log(name, 'close'));

async function main() {
  const source = new Counter({ highWaterMark: 1 }).on('pause', () => console.log('pause'));
  await new Promise((done) => source.pipe(slow('piped')).on('finish', done));

  const upper = new Transform({ transform: (chunk, _, done) => done(null, String(chunk).toUpperCase()) });
  await piped(['a', 'b'], upper, async function* (chunks) { for await (const chunk of chunks) yield `${chunk}!`; }, slow('upper'));

  const doomed = Readable.from(['ok', 'bad', 'never', 'read', 'at', 'all']);
  const error = await new Promise((done) => pipeline(doomed, slow('failing'), done));
  console.log(error.message, doomed.destroyed);

  const ended = slow('ended').on('error', ({ code }) => console.log(code));
  ended.end('last');
  console.log(ended.write('late'), ended.writableEnded);
}
main();
