// Resize callbacks run after the animation callbacks of a frame, and deeper elements get further rounds.
document.getElementById('root').innerHTML = '<div id=outer style="width:100px;padding:4px"><div id=inner style="height:10px"></div></div><i id=none hidden></i>';
const [outer, inner, none] = ['outer', 'inner', 'none'].map((id) => document.getElementById(id));
const observe = (name, then) => new ResizeObserver((entries) => {
  console.log(name, entries.map(({ target, contentRect: { x, width, height }, borderBoxSize }) => `${target.id} ${x} ${width}x${height} ${borderBoxSize[0].inlineSize}`).join(', '));
  Promise.resolve().then(() => console.log('microtask of', name));
  then?.();
});

let grow = false;
const first = observe('first');
const second = observe('second', () => {
  if (grow) inner.style.height = '30px';
  grow = false;
});
second.observe(outer);
first.observe(inner);
first.observe(none);
addEventListener('error', (event) => console.log(event.message));
requestAnimationFrame(() => {
  console.log('frame');
  setTimeout(() => console.log('timer'));
});
console.log('script');

setTimeout(() => {
  outer.style.width = '50px';
  outer.style.width = '100px';
  requestAnimationFrame(() => console.log('frame with no change'));
}, 200);
setTimeout(() => {
  grow = true;
  outer.style.width = '80px';
}, 400);
setTimeout(() => {
  second.disconnect();
  inner.remove();
}, 700);
