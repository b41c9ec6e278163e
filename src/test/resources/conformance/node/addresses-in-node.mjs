// @host node
import { readFileSync } from 'node:fs';

console.log(readFileSync(new URL(import.meta.url), 'utf8').split('\n')[0]);
console.log(new URL('http://host.test/?a=1&b=2').searchParams, new URLSearchParams());
