// Scroll events open a frame. What it brings into view is told in a task after it.
document.getElementById('root').innerHTML = `<div id=port style="width:100px;height:100px;overflow:auto">
  ${Array.from({ length: 6 }, (_, n) => `<div id=row${n} style="height:40px"></div>`).join('')}</div>`;
const port = document.getElementById('port');
// Chromium calls the observers of one task in no fixed order, so what they saw is sorted.
const seen = [];
const observe = (name, options) => new IntersectionObserver((entries) => {
  console.log('intersection');
  Promise.resolve().then(() => console.log('microtask'));
  seen.push(`${name} ${entries.map((entry) => `${entry.target.id} ${entry.isIntersecting} ${entry.intersectionRatio}`).join(', ')}`);
  if (seen.length === 1) setTimeout(() => seen.splice(0).sort().forEach((line) => console.log(line)));
}, options);

const any = observe('any');
const whole = observe('whole', { root: port, threshold: [0.5, 1] });
const early = observe('early', { root: port, rootMargin: '0px 0px 50%' });
for (const row of port.children) [any, whole, early].forEach((observer) => observer.observe(row));
console.log(early.rootMargin, whole.thresholds.join());
new ResizeObserver(() => console.log('resize')).observe(port);
port.addEventListener('scroll', () => console.log('scroll', port.scrollTop));
document.addEventListener('scroll', () => console.log('it does not bubble'));

function frame() {
  requestAnimationFrame(() => {
    console.log('frame');
    setTimeout(() => console.log('timer set in the frame'));
  });
}
frame();
setTimeout(() => {
  frame();
  port.scrollTop = 30;
  port.scrollTop = 60;
  console.log('scrolled');
}, 300);
setTimeout(() => {
  whole.disconnect();
  early.disconnect();
  port.children[2].hidden = true;
}, 600);
