// @react 19.0-rc
import {
  unstable_scheduleCallback as schedule,
  unstable_NormalPriority as Normal,
} from 'scheduler';

function chore() {
  sim.work(2);
}
setTimeout(function start() {
  for (let n = 0; n < 7; n++) {
    schedule(Normal, chore);
  }
}, 100);

document.body.innerHTML =
  '<button>Like</button>';
const button = document.querySelector('button');
button.onclick = function like() {
  button.textContent = 'Liked';
};
sim.click('button', { at: 103 });
