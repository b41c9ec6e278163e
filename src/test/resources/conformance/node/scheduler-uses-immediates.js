// @host node
const { unstable_scheduleCallback: schedule, unstable_NormalPriority: normal } = require('scheduler');

setImmediate(() => console.log('immediate before'));
schedule(normal, () => {
  console.log('task');
  process.nextTick(() => console.log('tick'));
  setImmediate(() => console.log('immediate from the task'));
});
setImmediate(() => console.log('immediate after'));
