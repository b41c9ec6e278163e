// @react 19.0-rc
import {
  unstable_scheduleCallback as schedule,
  unstable_cancelCallback as cancel,
  unstable_NormalPriority as Normal,
} from 'scheduler';

function first() { console.log('first'); }
function unwanted() { console.log('unwanted'); }
function broken() { throw new Error('broken'); }
function last() { console.log('last'); }

schedule(Normal, first);
const task = schedule(Normal, unwanted);
schedule(Normal, broken);
schedule(Normal, last);
cancel(task);
