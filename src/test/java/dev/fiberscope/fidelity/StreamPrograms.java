package dev.fiberscope.fidelity;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Writes seeded programs that join Node's streams in every way, with ticks and promises between.
 */
final class StreamPrograms {
  private static final String PRELUDE =
      """
      // @host node
      const { Readable, Writable, Transform, PassThrough, pipeline, finished } = require('stream'), readline = require('readline'), \
      log = (...all) => console.log(...all.map((x) => String(x?.code ?? x?.message ?? x).replaceAll('\\n', '|'))), \
      now = (f) => f(), tick = process.nextTick, micro = queueMicrotask, later = setImmediate, \
      beat = (how, name, n) => n && how(() => (log(name, n), beat(how, name, n - 1)));
      """;

  private final Random random;

  private StreamPrograms(long seed) {
    random = new Random(seed * 7919);
  }

  static String generate(long seed) {
    return new StreamPrograms(seed).program();
  }

  private String program() {
    String mode = pick("objectMode: true, ", "");
    List<String> lines =
        new ArrayList<>(
            List.of(
                "var a = " + source(mode) + ", b = " + middle(mode) + ", c = " + sink(mode) + ";"));
    for (String stream : List.of("a", "b", "c")) {
      for (String event : List.of("end", "finish", "close", "drain", "pause", "resume", "error")) {
        if (event.equals("error") || random.nextInt(3) > 0) {
          lines.add("%s.on('%s', (e) => log('%1$s %2$s', e));".formatted(stream, event));
        }
      }
    }
    lines.add(use());
    lines.add(
        pick(
            "",
            "",
            "finished(a, (e) => log('a finished', e));",
            "finished(c, (e) => log('c finished', e));"));
    lines.add(
        pick(
            "",
            "",
            "",
            "",
            "%s(() => %s.destroy(%s));"
                .formatted(
                    pick("tick", "micro", "later"),
                    pick("a", "b", "c"),
                    pick("", "new Error('stop')"))));
    lines.add("beat(tick, 'tick', 12); beat(micro, 'micro', 12); beat(later, 'immediate', 6);");
    return PRELUDE + String.join("\n", lines) + "\n";
  }

  private String source(String mode) {
    return pick(
        "((left) => new Readable({ %shighWaterMark: %d, read() { log('read'); %s(() => log('pushed', this.push(left.shift() ?? null))); } }))(['ab', 'c\\nd', 'e', 'f\\n'])"
            .formatted(mode, mark(), timing()),
        "((left) => new Readable({ %sread() { while (this.push(left.shift() ?? null)); } }))(['ab', 'c\\nd', 'e'])"
            .formatted(mode),
        "Readable.from(['ab', 'c\\nd', 'e'])",
        "Readable.from((async function* () { try { yield 'ab'; await null; yield 'c\\nd'; yield"
            + " 'e'; } finally { log('left'); } })())");
  }

  private String middle(String mode) {
    return pick(
        "new PassThrough({ %shighWaterMark: %d })".formatted(mode, mark()),
        "new Transform({ %shighWaterMark: %d, transform(x, _, done) { log('transform', x); %s(() => done(null, `${x}!`)); }, flush(done) { %s(() => done(null, 'z')); } })"
            .formatted(mode, mark(), timing(), timing()));
  }

  private String sink(String mode) {
    return "new Writable({ %shighWaterMark: %d, write(x, _, done) { log('write', x); %s(() => done(%s)); }%s })"
        .formatted(
            mode,
            mark(),
            timing(),
            pick("", "", "", "/d/.test(x) && new Error('full')"),
            pick("", ", final(done) { log('final'); %s(done); }".formatted(timing())));
  }

  private String use() {
    return pick(
        "a.on('data', (x) => log('data', x));",
        "a.on('data', (x) => { log('data', x); a.pause(); later(() => a.resume()); });",
        "a.on('readable', () => { for (let x; (x = a.read(%s)) !== null; ) log('got', x); });"
            .formatted(pick("", "2")),
        "a.pipe(c);",
        "a.pipe(b).pipe(c);",
        "a.pipe(b); a.pipe(c); b.resume();",
        "pipeline(a, b, c, (e) => log('pipeline', e));",
        "pipeline(a, async function* (all) { for await (const x of all) yield `${x}?`; }, c, (e) =>"
            + " log('pipeline', e));",
        "require('stream/promises').pipeline(a, b, async (all) => { for await (const x of all)"
            + " log('item', x); }).then(() => log('done'), log);",
        "(async () => { for await (const x of a) { log('item', x); %s } })().then(() => log('done'), log);"
            .formatted(pick("", "break;", "await new Promise(later);")),
        "(async () => { for await (const x of readline.createInterface({ input: a })) log('line',"
            + " x); })().then(() => log('done'), log);",
        "for (const x of ['ab', 'cd', 'e']) log(c.write(x%s)); %s(() => c.end('f', (e) => log('ended', e)));"
            .formatted(pick("", ", (e) => log('written', x, e)"), timing()));
  }

  private int mark() {
    return 1 + random.nextInt(5);
  }

  private String timing() {
    return pick("now", "now", "tick", "micro", "later");
  }

  private String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
