import {
  unstable_scheduleCallback as schedule,
  unstable_shouldYield as shouldYield,
  unstable_NormalPriority as Normal,
  unstable_UserBlockingPriority as Urgent,
} from 'scheduler';

let left = 12;
function work() {
  while (left > 0) {
    if (shouldYield()) return work;
    sim.work(1);
    left--;
  }
  console.log('done');
}

schedule(Normal, work);
schedule(Urgent, () => console.log('urgent'), { delay: 7 });
