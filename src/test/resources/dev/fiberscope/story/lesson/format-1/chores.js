import {
  unstable_scheduleCallback as schedule,
  unstable_NormalPriority as Normal,
} from 'scheduler';

schedule(Normal, function wash() {
  sim.work(6);
  console.log('wash');
  return function dry() {
    console.log('dry');
  };
});
