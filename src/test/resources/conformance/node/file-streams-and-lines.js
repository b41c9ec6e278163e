// @host node
const fs = require('fs');
const { on, once } = require('events');
const readline = require('readline');
const { pipeline } = require('stream/promises');
const [file, copy] = ['/tmp/fiberscope-lines.txt', '/tmp/fiberscope-copy.txt'];

async function main() {
  const out = fs.createWriteStream(file, { highWaterMark: 4 });
  for (const event of ['ready', 'drain', 'finish', 'close']) out.on(event, () => console.log(event));
  console.log(out.write('하나\r\n'), out.write('two\n'), out.pending);
  await once(out, 'drain');
  out.end('three');
  await once(out, 'close');

  await pipeline(fs.createReadStream(file, { start: 0, end: 13 }), fs.createWriteStream(copy));
  console.log(out.bytesWritten, JSON.stringify(fs.readFileSync(copy, 'utf8')));

  for await (const text of fs.createReadStream(file, { encoding: 'utf8', highWaterMark: 4, end: 5 })) console.log(text);

  const lines = readline.createInterface({ input: fs.createReadStream(file, { highWaterMark: 7 }), crlfDelay: Infinity });
  for await (const [line] of on(lines, 'line', { close: ['close'] })) console.log('line', line);
  for await (const line of readline.createInterface({ input: fs.createReadStream(copy) })) console.log('again', line);

  await pipeline(fs.createReadStream('absent'), fs.createWriteStream(copy)).catch(({ code }) => console.log(code));
  [file, copy].forEach((name) => fs.unlinkSync(name));
}
main();
