// @react 19.0-rc
import {
  unstable_scheduleCallback as schedule,
  unstable_UserBlockingPriority as UserBlocking,
  unstable_NormalPriority as Normal,
  unstable_LowPriority as Low,
} from 'scheduler';
const { log } = console;

schedule(Normal, function a() { log('a'); });
schedule(Low, function b() { log('b'); });
schedule(Normal, function c() { log('c'); });
schedule(Low, function d() { log('d'); });
schedule(UserBlocking,
  function e() { log('e'); });
schedule(Normal, function f() { log('f'); });
