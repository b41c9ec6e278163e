// @react 19.0-rc
import {
  unstable_scheduleCallback as schedule,
  unstable_UserBlockingPriority as UserBlocking,
  unstable_NormalPriority as Normal,
  unstable_LowPriority as Low,
} from 'scheduler';

schedule(Normal, function a() { console.log('a'); });
schedule(Low, function b() { console.log('b'); });
schedule(Normal, function c() { console.log('c'); });
schedule(Low, function d() { console.log('d'); });
schedule(UserBlocking, function e() { console.log('e'); });
schedule(Normal, function f() { console.log('f'); });
