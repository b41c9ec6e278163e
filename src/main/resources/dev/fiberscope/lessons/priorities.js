// @react 19.0-rc
import {
  unstable_scheduleCallback as schedule,
  unstable_ImmediatePriority as Immediate,
  unstable_UserBlockingPriority as UserBlocking,
  unstable_NormalPriority as Normal,
  unstable_LowPriority as Low,
  unstable_IdlePriority as Idle,
} from 'scheduler';

schedule(Normal, function show() {});
schedule(Idle, function tidy() {});
schedule(Low, function save() {});
schedule(UserBlocking, function drag() {});
schedule(Immediate, function alarm() {});
console.log('script ends');
