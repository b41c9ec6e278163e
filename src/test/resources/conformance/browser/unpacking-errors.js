/** @param {() => unknown} mistake */
function show(mistake) {
  try {
    mistake();
  } catch (error) {
    console.log(String(error));
  }
}
const user = { name: null, load() {} };
const count = 5;
let nothing;
const useThing = () => undefined;
const useNull = () => null;
const useObject = () => ({});

show(() => { const { a } = nothing; });
show(() => { const { a, b } = user.name; });
show(() => { const { a } = useThing(user, (1)); });
show(() => { const { a } = useNull(); });
show(() => { const { a } = user.load(); });
show(() => { const { a } = undefined; });
show(() => { const { a: renamed } = nothing; });
show(() => { const { a = 1 } = nothing; });
show(() => { const { address: { city } } = user; });
show(() => { const { a } = user.address.city; });
show(() => (({ a }) => a)());
show(() => (function ({ a }) {})(null));
show(() => { const [a] = nothing; });
show(() => { const [a] = user.name; });
show(() => { const [a] = user.address; });
show(() => { const [a] = user; });
show(() => { const [a] = count; });
show(() => { const [a] = useThing(); });
show(() => { const [a] = useObject(); });
show(() => { const local = {}; const [a] = local; });
show(() => (([a]) => a)());
show(() => (([a]) => a)({}));
show(() => { for (const a of nothing); });
show(() => { for (const a of user); });
show(() => { for (const a of user.name); });
show(() => { for (const a of useObject()); });
show(() => [...nothing]);
show(() => [1, ...user]);
show(() => [...user.items, 1]);
show(() => [...useThing()]);
show(() => new Map(user));
show(() => new Set(count));
show(() => Array.from(nothing));
try {
  for (const a of user.items);
} catch (error) {
  console.log(String(error));
}
(async () => { for (const a of user); })().catch((error) => console.log(String(error)));

for (const text of ['', '{a: 1}', "{'a': 1}", '{\n  "a": 1,\n}', '[1,]', 'hello', undefined, {}, NaN,
  '<!DOCTYPE html><html><body></body></html>', '{"name": "Ada", "job": oops, "age": 36}']) {
  show(() => JSON.parse(text));
}
show(() => JSON.parse('[1]', () => missing));

Promise.resolve().then(({ data }) => data).catch((error) => console.log(String(error)));
(async () => { const { data } = await nothing; })().catch((error) => console.log(String(error)));
(async ({ id }) => id)().catch((error) => console.log(String(error)));
sim.respond('/page', '<!DOCTYPE html><html></html>');
fetch('/page').then((response) => response.json()).catch((error) => console.log(String(error)));
