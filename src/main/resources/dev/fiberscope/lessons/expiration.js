// @react 19.0-rc
import {
  unstable_scheduleCallback as schedule,
  unstable_UserBlockingPriority as UserBlocking,
  unstable_NormalPriority as Normal,
} from 'scheduler';

function patient(didTimeout) {
  sim.work(300);
  console.log('patient', didTimeout);
}

let left = 5;
function pushy() {
  sim.work(1200);
  if (--left > 0) schedule(UserBlocking, pushy);
}

schedule(Normal, patient);
schedule(Normal, patient);
schedule(UserBlocking, pushy);
