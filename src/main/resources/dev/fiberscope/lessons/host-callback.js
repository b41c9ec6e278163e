// @react 19.0-rc
import {
  unstable_scheduleCallback as schedule,
  unstable_NormalPriority as Normal,
} from 'scheduler';

schedule(Normal, function first() {
  console.log('first');
});
schedule(Normal, function second() {
  console.log('second');
});
