// @react 19.0-rc
import {
  unstable_scheduleCallback as schedule,
  unstable_NormalPriority as Normal,
} from 'scheduler';

let left = 10;

schedule(Normal, function work() {
  sim.work(5); // one full slice
  left--;
  return left > 0 ? work : null;
});
