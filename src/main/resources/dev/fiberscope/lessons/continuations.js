// @react 19.0-rc
import {
  unstable_scheduleCallback as schedule,
  unstable_NormalPriority as Normal,
} from 'scheduler';

function wash() {
  sim.work(1); // 1 ms of work
  console.log('wash');
  return dry; // a continuation
}
function dry() {
  sim.work(1);
  console.log('dry');
}
function cook() {
  console.log('cook');
}

schedule(Normal, wash);
schedule(Normal, cook);
