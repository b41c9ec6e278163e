package dev.fiberscope.fidelity;

import dev.fiberscope.simulation.Runs;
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

  private static final int TRIALS = 16;
  private static final int LEAST_LOGS = 5;
  private static final double FRAME = 1000.0 / 60;
  private static final double SLOWEST_STEP = 1.5;

  private static final String PAGE =
      """
      document.body.insertAdjacentHTML('afterbegin', '<button>b</button><h1>h</h1><input><p>p</p>');
      const [button, h1, input, p] = document.querySelectorAll('body > *');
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

  /** Moves the events across a whole frame, each by a little more, and slows down every step. */
  private static String disturbance(int trial, SplittableRandom random) {
    String delays =
        random
            .doubles(4, 0, 4)
            .mapToObj(more -> String.valueOf(FRAME * trial / TRIALS + more))
            .collect(Collectors.joining(", "));
    double step = trial % 2 == 0 ? 0 : random.nextDouble(SLOWEST_STEP);
    return """
    const late = (n) => [%s][n], slowed = (f) => (x) => (f(x), sim.work(%s));
    const log = slowed(console.log), requestAnimationFrame = slowed(window.requestAnimationFrame);
    """
        .formatted(delays, step);
  }

  private static List<String> orderOf(String program) {
    return Runs.console(Runs.run("spaced.jsx", program));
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
      at += Integer.parseInt(oneOf("12", "30", "60"));
    }
    return program.toString();
  }

  /** Each input takes the next handler in line. */
  private String event(String time) {
    String handler = callback(0, true);
    if (random.nextInt(4) == 0) {
      return "setTimeout(%s, %s);".formatted(handler, time);
    }
    String input =
        keyboard
            ? "type('input', 'a', "
            : oneOf("click('button', ", "click('button', ", "click('h1', ", "move('h1', ");
    String type = keyboard ? "input" : input.startsWith("move") ? "mousemove" : "click";
    return "((window.next ??= {}).%1$s ??= []).push(%2$s); window.on%1$s = () => { next.%1$s.shift()?.(); }; sim.%3$s{ at: %4$s });"
        .formatted(type, handler, input, time);
  }

  private String callback(int depth, boolean mayWork) {
    StringBuilder body = new StringBuilder("() => { log('c%d'); ".formatted(++labels));
    int count = depth == 0 ? random.nextInt(2, 6) : depth == 1 ? random.nextInt(3) : 0;
    for (; count > 0; count--) {
      body.append(statement(depth + 1, mayWork)).append("; ");
    }
    return body.append('}').toString();
  }

  private String statement(int depth, boolean mayWork) {
    return switch (random.nextInt(usesReact ? 13 : 10)) {
      case 0 -> "change()";
      // Just after a click, the frame that follows a long one really does race with the tasks.
      case 1, 2, 3 -> "requestAnimationFrame(%s)".formatted(callback(depth, keyboard));
      case 4, 5 -> "post(%s)".formatted(callback(depth, true));
      case 6, 7 ->
          "setTimeout(%s, %s)".formatted(callback(depth, true), oneOf("0", "0", "8", "30"));
      case 8 ->
          mayWork ? "sim.work(%s)".formatted(oneOf("6", "25", "25", "60", "120")) : "change()";
      case 9 -> "queueMicrotask(%s)".formatted(callback(depth, true));
      case 10 -> "update()";
      default -> "transition()";
    };
  }

  private String oneOf(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
