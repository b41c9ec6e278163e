document.body.innerHTML = '<p>start</p>';
const box = document.querySelector('p');

new MutationObserver(function notice() {
  console.log('observer');
}).observe(box, { childList: true });

requestAnimationFrame(function one() {
  box.textContent = 'one';
  setTimeout(function timer() { console.log('timer'); });
});
requestAnimationFrame(function two() {
  box.textContent = 'two';
  requestAnimationFrame(function three() {
    box.textContent = 'three';
  });
});
