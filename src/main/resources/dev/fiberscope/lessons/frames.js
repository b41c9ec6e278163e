const box =
  document.createElement('h1');
document.body.append(box);

function one() {
  box.textContent = 'one';
  setTimeout(ring, 0);
}
function two() {
  box.textContent = 'two';
  requestAnimationFrame(three);
}
function three() {
  box.textContent = 'three';
}
function ring() { console.log('ring'); }
function see() { console.log('see'); }

requestAnimationFrame(one);
requestAnimationFrame(two);
new MutationObserver(see)
  .observe(box, { childList: true });
