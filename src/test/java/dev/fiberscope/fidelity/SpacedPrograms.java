package dev.fiberscope.fidelity;

import dev.fiberscope.simulation.Run;
import dev.fiberscope.simulation.Runs;
import dev.fiberscope.trace.Event;
import dev.fiberscope.trace.LoopEvent.FrameRequested;
import dev.fiberscope.trace.LoopEvent.FrameStarted;
import dev.fiberscope.trace.LoopEvent.Idled;
import dev.fiberscope.trace.LoopEvent.JobMoved;
import dev.fiberscope.trace.LoopEvent.Painted;
import dev.fiberscope.trace.Trace;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Short programs of input, frames, timers, messages and transitions, for a real clock. A program is
 * spaced if its simulated order survives late events and slow code, which a real machine adds.
 */
final class SpacedPrograms {
  /** Late enough for the page to have loaded and come to rest. */
  private static final int FIRST_EVENT = 190;

  private static final int TRIALS = 24;
  private static final int LEAST_LOGS = 5;
  private static final double FRAME = 1000.0 / 60;
  private static final double SLOWEST_STEP = 1.5;
  private static final double SLOWEST_PAINT = 14;
  private static final double LATEST_EVENT = 16;

  private static final String PAGE =
      """
      document.body.insertAdjacentHTML('afterbegin', '<button>b</button><h1>h</h1><input><p>p</p>');
      const [button, h1, input, p] = document.querySelectorAll('body > *');
      const next = { click: [], input: [], mousemove: [] };
      let changes = 0;
      const change = () => { p.textContent = ++changes; };
      const post = (then) => { const c = new MessageChannel(); c.port1.onmessage = then; c.port2.postMessage(0); };
      const animate = () => { change(); if (changes < 24) requestAnimationFrame(animate); };
      """;

  private static final String APP =
      """
      import { useEffect, useLayoutEffect, useState, useTransition } from 'react';
      import { createRoot } from 'react-dom/client';
      let update, transition;
      function Row({ page }) { if (page) sim.work(ROW_MILLIS); return <li>{page}</li>; }
      function App() {
        const [count, setCount] = useState(0), [page, setPage] = useState(0), [pending, start] = useTransition();
        update = () => setCount((n) => n + 1);
        transition = () => start(() => setPage((n) => n + 1));
        useLayoutEffect(() => { if (count || page || pending) log(`commit ${count} ${page} ${pending}`); });
        useEffect(() => { if (count || page) log(`effect ${count} ${page}`); }, [count, page]);
        return <ul title={`${count} ${pending}`}>{[1, 2, 3].map((key) => <Row key={key} page={pending ? 0 : page} />)}</ul>;
      }
      createRoot(document.getElementById('root')).render(<App />);
      """;

  private final SplittableRandom random;
  private final boolean usesReact;

  /** A program has keys or clicks, since a click would take the focus away from the field. */
  private final boolean keyboard;

  private int labels;

  private SpacedPrograms(SplittableRandom random, boolean usesReact) {
    this.random = random;
    this.usesReact = usesReact;
    keyboard = random.nextInt(3) == 0;
  }

  /** The first spaced program that the seed leads to. */
  static String generate(long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    while (true) {
      String body = new SpacedPrograms(random, seed % 2 == 0).write();
      String program = "const late = () => 0, log = console.log;\n" + body;
      List<String> order = orderOf(program);
      if (order.size() >= LEAST_LOGS
          && IntStream.range(0, TRIALS)
              .allMatch(trial -> orderOf(disturbance(trial, random) + body).equals(order))) {
        return program;
      }
    }
  }

  /** Moves the events across a whole frame, makes some of them late, and slows steps and frames. */
  private static String disturbance(int trial, SplittableRandom random) {
    String delays =
        IntStream.range(0, 3)
            .mapToObj(_ -> String.valueOf(FRAME * trial / TRIALS + noneOr(LATEST_EVENT, random)))
            .collect(Collectors.joining(", "));
    return """
    const late = (n) => [%s][n], slowed = (f, ms) => (x) => (f(x), sim.work(ms));
    const log = slowed(console.log, %s), request = slowed(window.requestAnimationFrame, %2$s);
    const requestAnimationFrame = (f) => request(slowed(f, %s));
    for (const type of ['input', 'click'])
      addEventListener(type, ({ target }) => target.matches('input, button') && requestAnimationFrame(() => {}));
    """
        .formatted(delays, noneOr(SLOWEST_STEP, random), noneOr(SLOWEST_PAINT, random));
  }

  private static double noneOr(double most, SplittableRandom random) {
    return random.nextBoolean() ? 0 : most * random.nextDouble(0.5, 1);
  }

  /** The logs, or none if the program has a race that no delay brings out in the simulation. */
  private static List<String> orderOf(String program) {
    Run run = Runs.run("spaced.jsx", program);
    return racesAfterPaint(run.trace(), program.contains("sim.click"))
        ? List.of()
        : Runs.console(run);
  }

  /**
   * The frame that follows a late one reaches the thread as that one ends. It races with the timers
   * that have come due meanwhile and, if a press has made it urgent, with every task.
   */
  private static boolean racesAfterPaint(Trace trace, boolean pressed) {
    double due = Double.POSITIVE_INFINITY;
    for (int step = 0; step < trace.size() - 1; step++) {
      if (trace.event(step) instanceof FrameStarted) {
        due = Double.POSITIVE_INFINITY;
      } else if (trace.event(step) instanceof FrameRequested requested) {
        due = requested.due();
      } else if (trace.event(step) instanceof Painted && due <= trace.time(step) + 1) {
        Event next = trace.event(step + 1);
        if (next instanceof JobMoved || (pressed && !(next instanceof Idled))) {
          return true;
        }
      }
    }
    return false;
  }

  private String write() {
    StringBuilder program = new StringBuilder(PAGE);
    if (usesReact) {
      program.append("const ROW_MILLIS = %s;\n".formatted(oneOf("0", "0", "8", "20"))).append(APP);
    }
    if (random.nextInt(3) == 0) {
      program.append("animate();\n");
    }
    int at = FIRST_EVENT;
    for (int event = 0, events = random.nextInt(1, 4); event < events; event++) {
      String time = "%d + late(%d)".formatted(at, event);
      program.append(event(time)).append('\n');
      at += Integer.parseInt(oneOf("20", "45", "80"));
    }
    return program.toString();
  }

  /** Each input takes the next handler in line. */
  private String event(String time) {
    String handler = callback(0);
    if (random.nextInt(4) == 0) {
      return "setTimeout(%s, %s);".formatted(handler, time);
    }
    String input =
        keyboard
            ? "type('input', 'a', "
            : oneOf("click('button', ", "click('button', ", "click('h1', ", "move('h1', ");
    String type = keyboard ? "input" : input.startsWith("move") ? "mousemove" : "click";
    return "next.%1$s.push(%2$s); window.on%1$s = () => { next.%1$s.shift()?.(); }; sim.%3$s{ at: %4$s });"
        .formatted(type, handler, input, time);
  }

  private String callback(int depth) {
    StringBuilder body = new StringBuilder("() => { log('c%d'); ".formatted(++labels));
    int count = depth == 0 ? random.nextInt(2, 6) : depth == 1 ? random.nextInt(3) : 0;
    for (; count > 0; count--) {
      body.append(statement(depth + 1)).append("; ");
    }
    return body.append('}').toString();
  }

  private String statement(int depth) {
    return switch (random.nextInt(usesReact ? 13 : 10)) {
      case 0 -> "change()";
      case 1, 2, 3 -> "requestAnimationFrame(%s)".formatted(callback(depth));
      case 4, 5 -> "post(%s)".formatted(callback(depth));
      case 6, 7 -> "setTimeout(%s, %s)".formatted(callback(depth), oneOf("0", "0", "10", "40"));
      case 8 -> "sim.work(%s)".formatted(oneOf("6", "25", "45", "70", "120"));
      case 9 -> "queueMicrotask(%s)".formatted(callback(depth));
      case 10 -> "update()";
      default -> "transition()";
    };
  }

  private String oneOf(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
