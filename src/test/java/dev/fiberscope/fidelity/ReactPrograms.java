package dev.fiberscope.fidelity;

import dev.fiberscope.reconciler.version.Behavior;
import dev.fiberscope.reconciler.version.ReactVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;

/**
 * Writes random React programs. Each line of one stands alone, so that any can be deleted to shrink
 * a program that shows a fault.
 */
final class ReactPrograms {
  private static final String PRELUDE =
      """
      import * as React from 'react';
      import { createPortal, flushSync } from 'react-dom';
      import { createRoot } from 'react-dom/client';
      import * as Scheduler from 'scheduler';
      const { Suspense, startTransition, useEffect, useLayoutEffect, useState } = React;
      const log = console.log, on = {}, cache = new Map(), inc = (n) => n + 1;
      let fuel = 6, flukes = 2, naps = 5;
      const box = () => document.body.appendChild(document.createElement('div'));
      const sleep = (ms, value) => new Promise((done) => (ms ? setTimeout(done, ms, value) : done(value)));
      const load = (key, ms) => cache.get(key) ?? cache.set(key, sleep(ms, 1)).get(key);
      const read = (key, ms) => { const p = load(key, ms); if (p.done) return 1; throw (p.wait ??= p.then(() => (p.done = true))); };
      const store = { value: 0, all: new Set(), get: () => store.value, subscribe: (f) => (store.all.add(f), () => store.all.delete(f)), bump() { store.value++; store.all.forEach((f) => f()); } };
      const Ctx = React.createContext(0);
      const Text = ({ text }) => (log(text), text);
      class Catch extends React.Component { state = {}; static getDerivedStateFromError() { return { failed: true }; } componentDidCatch() { log('caught'); } render() { on.heal = () => this.setState({ failed: false }); return this.state.failed ? 'oops ' : this.props.children; } }
      """;

  private final Random random;
  private final ReactVersion version;
  private final List<String> lines = new ArrayList<>();
  private final int components;
  private final boolean suspends;
  private final boolean throwsErrors;
  private final boolean hasActions;
  private final boolean isStrict;
  private final boolean hasActivities;
  private final int roots;
  private int states;
  private int starters;
  private int serial;

  private ReactPrograms(long seed, ReactVersion version, boolean isStrict) {
    this.isStrict = isStrict;
    // Neighbouring seeds give Random nearly the same first numbers.
    this.random = new Random(new SplittableRandom(seed).nextLong());
    this.version = version;
    this.components = 2 + random.nextInt(5);
    this.suspends = chance(55);
    // The development build of 18.3 calls again whatever throws, which is not simulated.
    this.throwsErrors = chance(25) && !(isStrict && version.equals(ReactVersion.V18_3));
    this.hasActions = chance(40) && version.has(Behavior.ASYNC_TRANSITIONS);
    this.roots = chance(20) ? 2 : 1;
    this.hasActivities = version.has("Activity") && chance(60);
  }

  static String generate(long seed, ReactVersion version, boolean isStrict) {
    return new ReactPrograms(seed, version, isStrict).write();
  }

  private String write() {
    for (int index = components - 1; index >= 0; index--) {
      if (index > 0 && chance(20)) {
        writeClass(index);
      } else {
        writeFunction(index);
      }
      writeExport(index);
    }
    writeRoots();
    writeScenario();
    return (isStrict ? "// @build development\n" : "") + PRELUDE + String.join("\n", lines) + "\n";
  }

  private void writeFunction(int index) {
    String name = nameOf(index);
    add("function Plain%s({ v }) {", name);
    if (index == 0) {
      add("  %s", state());
    }
    repeat(1, 4, () -> add("  %s", hook()));
    add("  log('%s', v);", name);
    writeWork("  ");
    repeat(0, 2, () -> add("  %s", effect(name)));
    writeHazards("  ", name);
    writeChildren("  ", index);
    add("}");
  }

  private String state() {
    return "{ const [s, set] = useState(%s); on.set%d = set; v += s; }"
        .formatted(isStrict && chance(30) ? "() => (log('initial'), 0)" : "0", states++);
  }

  private String hook() {
    return switch (random.nextInt(hasActions ? 14 : 11)) {
      case 0, 1, 2 -> state();
      case 3 ->
          "{ const [s, set] = React.useReducer((s, a) => (log('reduce', s), typeof a === 'function' ? a(s) : a), 0); on.set%d = set; v += s; }"
              .formatted(states++);
      case 4, 5 ->
          "{ const [pending, start] = React.useTransition(); on.start%d = start; if (pending) log('pending'); }"
              .formatted(starters++);
      case 6 -> "v = React.useDeferredValue(v%s);".formatted(chance(20) ? ", 0" : "");
      case 7 -> "v += React.useContext(Ctx);";
      case 8 ->
          pick(
              "v += React.useSyncExternalStore(store.subscribe, store.get);",
              "v += React.useSyncExternalStore(store.subscribe, () => store.value >> 1);",
              "v += store.value;");
      case 9 -> pick("React.useMemo(() => log('memo', v), [v >> 1]);", "log(React.useId());");
      case 10 ->
          chance(70)
              ? "{ const [seen, see] = useState(v); if (seen !== v) see(v); }"
              : "if (v === 2 && fuel-- > 0) on.set%d?.(inc);".formatted(random.nextInt(states + 1));
      case 11, 12 ->
          "{ const [s, add] = React.useOptimistic(v, (s, n) => s + n); on.hope = add; v = s; }";
      default ->
          "{ const [s, act, pending] = React.useActionState(%s, 0); on.act = act; v += s; if (pending) log('acting'); }"
              .formatted(pick("(s) => s + 1", "(s) => sleep(%d, s + 1)".formatted(delay())));
    };
  }

  private String effect(String name) {
    String hook =
        pick(
            "useEffect",
            "useEffect",
            "useLayoutEffect",
            "useLayoutEffect",
            "React.useInsertionEffect");
    String label = name + " " + hook.replace("React.", "") + serial++;
    String body = "";
    if (!hook.contains("Insertion")) {
      body =
          chance(35)
              ? " if (fuel-- > 0) { %s }".formatted(action(1))
              : chance(20) ? " sim.work(3);" : "";
    }
    if (throwsErrors && chance(12)) {
      body += " if (v === %d) throw new Error('effect');".formatted(1 + random.nextInt(3));
    }
    return "%s(() => { log('%s');%s return () => log('undo %s'); }%s);"
        .formatted(hook, label, body, label, pick("", ", []", ", [v]", ", [v]"));
  }

  private void writeClass(int index) {
    String name = nameOf(index);
    add("class Plain%s extends React.%s {", name, pick("Component", "PureComponent"));
    add("  state = (log('%s constructed'), { s: 0 });", name);
    maybe(30, "  static contextType = Ctx;");
    maybe(
        25,
        "  static getDerivedStateFromProps(props, state) { log('%s derive', state.s); return null;"
            + " }",
        name);
    maybe(
        80,
        "  componentDidMount() { log('%s mounted'); %s }",
        name,
        chance(25) ? "if (fuel-- > 0) { " + action(1) + " }" : "");
    maybe(80, "  componentDidUpdate(props, state) { log('%s updated', props.v, state.s); }", name);
    maybe(80, "  componentWillUnmount() { log('%s unmounts'); }", name);
    maybe(25, "  getSnapshotBeforeUpdate() { log('%s snapshot'); return null; }", name);
    maybe(
        15,
        "  shouldComponentUpdate(props, state) { log('%s asked'); return (props.v + state.s) %% 3 >"
            + " 0; }",
        name);
    add("  render() {");
    add(
        "    let v = this.props.v + this.state.s + (typeof this.context === 'number' ? this.context"
            + " : 0);");
    add(
        "    on.set%d = (a) => this.setState(({ s }) => ({ s: typeof a === 'function' ? a(s) : a"
            + " }), () => log('%s called back'));",
        states++, name);
    add("    log('%s', v);", name);
    writeWork("    ");
    writeHazards("    ", null);
    writeChildren("    ", index);
    add("  }");
    add("}");
  }

  private void writeWork(String indent) {
    maybe(
        70,
        "%ssim.work(%s);",
        indent,
        chance(4) ? "naps-- > 0 ? 2600 : 1" : pick("1", "2", "3", "3", "6"));
  }

  /** Only a function component, which has a {@code name} here, may call {@code use}. */
  private void writeHazards(String indent, String name) {
    if (suspends && chance(45)) {
      boolean uses = name != null && version.has("use") && chance(55);
      String arguments =
          "'k%d' + %s, %d".formatted(serial++, pick("v", "v", "(v >> 1)", "0"), delay());
      add(
          "%s%s%s;",
          indent,
          pick("", "", "if (v > 0) ", "if (v % 2) "),
          (uses ? "React.use(load(%s))" : "read(%s)").formatted(arguments));
    }
    if (throwsErrors && chance(35)) {
      add(
          "%sif (v === %d%s) throw new Error('render');",
          indent, random.nextInt(4), pick("", " && flukes-- > 0"));
    }
  }

  private void writeChildren(String indent, int index) {
    String tag = pick("", "", "div");
    add("%sreturn <%s>", indent, tag);
    add("%s  {`%s${v} `}", indent, nameOf(index).toLowerCase(Locale.ROOT));
    maybe(15, "%s  <i ref={(node) => log('ref', !!node)} />", indent);
    if (index < components - 1) {
      repeat(1, index == 0 ? 3 : 2, () -> add("%s  %s", indent, child(index, 2)));
    }
    add("%s</%s>;", indent, tag);
  }

  private String child(int parent, int depth) {
    String type = nameOf(parent + 1 + random.nextInt(components - parent - 1));
    String leaf = "<%s v={%s} />".formatted(type, pick("v", "v", "0", "v >> 1"));
    if (depth == 0) {
      return leaf;
    }
    String inner = child(parent, depth - 1);
    if (hasActivities && chance(35)) {
      String hides = pick("v % 2", "v % 2 === 0", "v % 3 === 1", "v < 2", "true");
      return "<React.Activity mode={%s ? 'hidden' : 'visible'}>%s%s</React.Activity>"
          .formatted(hides, inner, chance(40) ? child(parent, 0) : "");
    }
    if (isStrict && chance(10)) {
      return "<React.StrictMode>%s</React.StrictMode>".formatted(inner);
    }
    if (suspends && chance(35)) {
      String fallback = chance(15) ? leaf : pick("'wait '", "<Text text='wait ' />", "null");
      return "<Suspense fallback={%s}>%s%s</Suspense>"
          .formatted(fallback, inner, chance(50) ? child(parent, 0) : "");
    }
    if (throwsErrors && chance(25)) {
      return "<Catch>%s</Catch>".formatted(inner);
    }
    return switch (random.nextInt(14)) {
      case 0 -> "{v %% 2 ? <>%s</> : null}".formatted(inner);
      case 1 -> "{v %% 3 === 1 ? <p>%s</p> : %s}".formatted(inner, leaf);
      case 2, 3 ->
          "<Ctx.Provider value={%s}>%s</Ctx.Provider>".formatted(pick("v", "v >> 1"), inner);
      case 4 ->
          "{[[0, 1], [2, 1, 0], [1, 2], []][v %% 4].map((k) => <%s key={k} v={k} />)}"
              .formatted(type);
      case 5 -> "{createPortal(<>%s</>, (on.portal ??= box()))}".formatted(inner);
      case 6 -> "<Ctx.Consumer>{(c) => (log('consume', c), c)}</Ctx.Consumer>";
      case 7 -> "<%s key={v >> 1} v={v} />".formatted(type);
      case 8 -> hasActions && suspends ? "<b>{load('child' + v, %d)}</b>".formatted(delay()) : leaf;
      default -> leaf;
    };
  }

  private void writeExport(int index) {
    String plain = "Plain" + nameOf(index);
    String wrapped =
        switch (random.nextInt(10)) {
          case 0, 1, 2 -> "React.memo(%s)".formatted(plain);
          case 3 -> "React.memo(%s, (a, b) => a.v >> 1 === b.v >> 1)".formatted(plain);
          case 5 ->
              "React.memo(React.forwardRef((props, ref) => <%s {...props} />))".formatted(plain);
          case 4 ->
              suspends
                  ? "React.lazy(() => sleep(%d, { default: %s }))".formatted(delay(), plain)
                  : plain;
          default -> plain;
        };
    add("const %s = %s;", nameOf(index), wrapped);
  }

  private void writeRoots() {
    // React's own errors are worded otherwise in its production builds, so none may go uncaught.
    String page =
        pick(
            "<Catch><A v={v} /></Catch>",
            "<Suspense fallback='top '><A v={v} /></Suspense>",
            "<Catch><Suspense fallback='top '><A v={v} /></Suspense></Catch>");
    add(
        "const page = (v) => %s;",
        isStrict && chance(85) ? "<React.StrictMode>" + page + "</React.StrictMode>" : page);
    for (int root = 0; root < roots; root++) {
      add(
          "const root%d = createRoot(box(), { onRecoverableError: () => log('recovered') });",
          root);
      add(
          chance(20) ? "startTransition(() => root%d.render(page(0)));" : "root%d.render(page(0));",
          root);
    }
  }

  private void writeScenario() {
    maybe(10, "setTimeout(() => { root0.unmount(); root0.render = () => {}; }, %d);", delay());
    add(
        "const controls = (ui) => flushSync(() =>"
            + " createRoot(document.body.insertBefore(document.createElement('div'),"
            + " document.body.firstChild)).render(ui));");
    int time = 0;
    for (int step = 0, steps = 2 + random.nextInt(6); step < steps; step++) {
      time += pick(0, 1, 2, 4, 7, 12, 30, 30, 120, 600);
      String body = chance(35) ? action(2) + " " + action(2) : action(2);
      switch (random.nextInt(10)) {
        case 0, 1, 2 ->
            add(
                "controls(<button id='c%d' onClick={() => { %s }}>go</button>); sim.click('#c%d', {"
                    + " at: %d });",
                step, body, step, time);
        case 3 ->
            add(
                "controls(<p id='c%d' onMouseMove={() => { %s }}>go</p>); sim.move('#c%d', { at: %d"
                    + " });",
                step, body, step, time);
        case 4 ->
            add(
                "controls(<input id='c%d' onChange={() => { %s }} />); sim.type('#c%d', 'ab', { at:"
                    + " %d, every: 6 });",
                step, body, step, time);
        default -> add("setTimeout(() => { %s }, %d);", body, time);
      }
    }
  }

  private String action(int depth) {
    if (depth == 0 || chance(30)) {
      return update();
    }
    String inner = action(depth - 1);
    String start =
        chance(50) && starters > 0
            ? "on.start%d?.".formatted(random.nextInt(starters))
            : "startTransition";
    if (hasActions && chance(35)) {
      return "%s(async () => { %s await sleep(%d); %s });"
          .formatted(
              start,
              pick("on.hope?.(10);", "on.act?.();", inner),
              delay(),
              throwsErrors && chance(20)
                  ? "throw new Error('action');"
                  : pick(update(), "startTransition(() => { " + update() + " });"));
    }
    return switch (random.nextInt(10)) {
      case 0 -> "flushSync(() => { %s });".formatted(inner);
      case 1 -> "Promise.resolve().then(() => { log('microtask'); %s });".formatted(inner);
      case 2 ->
          "Scheduler.unstable_scheduleCallback(%d, () => { %s });"
              .formatted(1 + random.nextInt(5), inner);
      case 3 -> update() + " " + inner;
      default -> "%s(() => { %s });".formatted(start, inner);
    };
  }

  private String update() {
    return switch (random.nextInt(14)) {
      case 0 -> "store.bump();";
      case 1 -> "root%d.render(page(%d));".formatted(random.nextInt(roots), random.nextInt(3));
      case 2 -> throwsErrors ? "on.heal?.();" : hasActions ? "on.act?.();" : "store.bump();";
      default ->
          "on.set%d?.(%s);"
              .formatted(
                  random.nextInt(states + 1),
                  pick("inc", "inc", "inc", "0", "1", "2", "(n) => (log('update', n), n + 1)"));
    };
  }

  private int delay() {
    return pick(0, 3, 10, 40, 200, 700);
  }

  private static String nameOf(int index) {
    return String.valueOf((char) ('A' + index));
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
  private void add(String format, Object... values) {
    lines.add(format.formatted(values));
  }

  private void maybe(int percent, String format, Object... values) {
    if (chance(percent)) {
      add(format, values);
    }
  }

  private void repeat(int least, int most, Runnable write) {
    for (int left = random.nextInt(least, most + 1); left > 0; left--) {
      write.run();
    }
  }

  private boolean chance(int percent) {
    return random.nextInt(100) < percent;
  }

  @SafeVarargs
  private <T> T pick(T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
