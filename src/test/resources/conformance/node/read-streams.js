// @host node
const fs = require('fs');
const closed = fs.createReadStream(__filename);
closed.close();
closed.on('close', () => {
  console.log('closed unread');
  fs.writeFileSync('/tmp/fiberscope-case.txt', 'abcde');
  const chunks = [];
  fs.createReadStream('/tmp/fiberscope-case.txt', { highWaterMark: 2 })
    .on('open', () => console.log('open'))
    .on('data', (chunk) => {
      chunks.push(chunk);
      console.log(chunk.toString());
      process.nextTick(() => console.log('tick'));
    })
    .on('end', () => console.log('end', Buffer.concat(chunks).toString()))
    .on('close', () => {
      fs.unlinkSync('/tmp/fiberscope-case.txt');
      fs.createReadStream('absent').on('error', (error) => console.log(error.code)).on('close', () => console.log('close'));
    });
});
setImmediate(() => console.log('immediate'));
process.nextTick(() => console.log('first tick'));
