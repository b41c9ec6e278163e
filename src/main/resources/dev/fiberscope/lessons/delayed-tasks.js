// @react 19.0-rc
import {
  unstable_scheduleCallback as schedule,
  unstable_UserBlockingPriority as UserBlocking,
  unstable_NormalPriority as Normal,
  unstable_LowPriority as Low,
} from 'scheduler';

function slow() {
  sim.work(30);
  console.log('slow');
}
function low() { console.log('low'); }
function urgent() { console.log('urgent'); }

schedule(UserBlocking, urgent, { delay: 30 });
schedule(Low, low, { delay: 20 });
schedule(Normal, slow, { delay: 10 });
