const url = new URL('https://API.example.com:443/a/b/../c d?x=1&y=%C3%A9#top');
console.log(url.href, url.origin, url.host, url.pathname, url.search, url.hash, url.searchParams.get('y'));
url.searchParams.set('x', 'a b&c');
url.searchParams.append('z', '한');
url.hash = '';
console.log(`${url}`, JSON.stringify([url]));
for (const relative of ['e', '../../../e', '/e?f', '?g=1', '#h', '', '//other.test:81']) {
  console.log(new URL(relative, 'http://host.test/a/b?q').href);
}
try {
  new URL('/no/base');
} catch (error) {
  console.log(String(error));
}
const params = new URLSearchParams('?b=2&a=1+1&b=100%');
params.sort();
console.log(params.toString(), params.size, params.getAll('b').join(), JSON.stringify(Object.fromEntries(params)));
console.log(`${new URLSearchParams({ q: 'x y', n: 1 })}`, `${new URLSearchParams([['a', 1]])}`);
sim.respond('http://host.test/user?id=1', 'Ada');
fetch(new URL('/user?id=1', 'http://host.test')).then((reply) => reply.text()).then((text) => console.log(text));
