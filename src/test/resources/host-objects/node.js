// One of each kind of object that a Node program can get hold of. Whoever runs this supplies `sample`.
const fs = require('fs');
const util = require('util');

sample('global', globalThis);
const modules = 'process fs fs/promises util events path timers timers/promises perf_hooks worker_threads url buffer '
  + 'stream stream/promises readline readline/promises';
for (const name of modules.split(' ')) sample(`node:${name}`, require(name));
sample('console', console);
sample('Performance', performance);
sample('PerformanceMark', performance.mark('a'));
sample('PerformanceMeasure', performance.measure('b'));
sample('Crypto', crypto);
sample('module', module);
sample('require', require);
sample('process.stdout', process.stdout);
sample('process.versions', process.versions);
sample('util.inspect', util.inspect);
sample('util.promisify', util.promisify);
sample('EventEmitter', new (require('events'))());
sample('Buffer', Buffer.from('a'));
sample('Stats', fs.statSync(__filename));
sample('ReadStream', fs.createReadStream(__filename));
sample('WriteStream', fs.createWriteStream('/tmp/fiberscope-sample.txt'));
for (const kind of ['Readable', 'Writable', 'Duplex', 'Transform', 'PassThrough']) sample(kind, new (require('stream')[kind])());
sample('Interface', require('readline').createInterface({ input: fs.createReadStream(__filename) }));
sample('Timeout', setTimeout(() => {}));
sample('Immediate', setImmediate(() => {}));

for (const kind of ['Event', 'CustomEvent', 'MessageEvent']) sample(kind, new globalThis[kind]('x'));
const made = 'EventTarget AbortController MessageChannel Response Headers URLSearchParams DOMException';
for (const kind of made.split(' ')) sample(kind, new globalThis[kind]());
sample('AbortSignal', new AbortController().signal);
sample('MessagePort', new MessageChannel().port1);
sample('URL', new URL('https://example.com'));
