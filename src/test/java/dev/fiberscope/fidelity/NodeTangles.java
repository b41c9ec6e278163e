package dev.fiberscope.fidelity;

import java.util.List;

/**
 * Programs that mix promises, ticks, timers, immediates and events. Real Node must print one order
 * only, so each timer is waited for until it is due, and a file is read only once all else is done.
 */
final class NodeTangles {
  private static final String SET_UP =
      """
      const timers = require('timers/promises'), events = require('events'), bus = new events(); \
      const soon = [], atRest = []; \
      const spin = () => { for (const end = performance.now() + 2.1; performance.now() < end; ); }; \
      const due = (timer) => (spin(), setImmediate(spin), timer); \
      process.on('beforeExit', () => atRest.shift()?.()); \
      process.on('unhandledRejection', (reason) => log('unhandled', reason));\
      """;

  private static final List<String> STATEMENTS =
      List.of(
          "process.nextTick(%c)",
          "process.nextTick(() => process.nextTick(%c))",
          "setImmediate(%c)",
          "soon[%n] = setImmediate(%c)",
          "clearImmediate(soon[%n])",
          "due(setTimeout(%c))",
          "ids[%n] = due(setTimeout(%c, «0|1»))",
          "clearTimeout(ids[%n])",
          "setTimeout(%l, 50000).unref()",
          "let n = 0; const id = due(setInterval(() => { if (++n > 1) clearInterval(id);"
              + " process.nextTick(due); (%c)(); }, 1))",
          "due(timers.setTimeout(1)).then(%c)",
          "timers.setImmediate().then(%c)",
          "bus.«on|once|prependListener»('e%n', %c)",
          "bus.emit('e%n')",
          "events.once(bus, 'e%n').then(%c)",
          "Promise.reject('r%n')",
          "const late = Promise.reject('late'); «process.nextTick|setImmediate»(() =>"
              + " late.catch(%l))",
          "atRest.push(%c)",
          "atRest.push(() => require('fs').readFile(__filename, %c))",
          "process.once('exit', %l)");

  private NodeTangles() {}

  static String generate(long seed) {
    return "// @host node\n" + new Tangle(seed).write(SET_UP, STATEMENTS);
  }
}
