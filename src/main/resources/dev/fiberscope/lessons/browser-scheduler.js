import {
  unstable_scheduleCallback as schedule,
  unstable_ImmediatePriority as Immediate,
} from 'scheduler';

function render() { work('render'); }
function upload() { work('upload'); }
function tidy() { work('tidy'); }
async function search() {
  work('search');
  await scheduler.yield();
  work('search more');
}

schedule(Immediate, render); // React's
scheduler.postTask(upload, // the browser's
  { priority: 'background' });
scheduler.postTask(search,
  { priority: 'user-blocking' });
requestIdleCallback(tidy);

function work(name) {
  sim.work(2);
  console.log(name);
}
