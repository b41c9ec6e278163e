package dev.fiberscope.fidelity;

import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes a program whose callbacks schedule one another. Each statement is a line, which may name
 * later callbacks but no earlier one, so the program ends, and still runs with any line deleted.
 */
final class Tangle {
  /** In a statement, {@code %c} is a later callback, {@code %l} logs, and {@code %n} is 0 to 3. */
  static final List<String> PROMISES =
      List.of(
          "Promise.resolve().then(%c)",
          "Promise.resolve().then(%l).then(%l).then(%c)",
          "Promise.resolve().then(() => Promise.resolve()).then(%c)",
          "Promise.reject(1).then(%l).catch(%c).finally(%l)",
          "queueMicrotask(%c)",
          "(async () => { await null; (%l)(); await Promise.resolve(); (%c)(); })()",
          "(async () => Promise.resolve())().then(%c)",
          "(async () => { await { then(go) { (%l)(); go(); } }; (%c)(); })()",
          "(async () => { try { await Promise.reject(1); } catch { (%c)(); } })()",
          "(async () => { for await (const _ of (async function* () { yield 1; yield 2; })())"
              + " (%l)(); })()",
          "(async () => { for await (const _ of [1, Promise.resolve()]) (%l)(); })()",
          "Promise.all([1, gates[%n]]).then(%c)",
          "Promise.race([gates[%n], gates[%n]]).then(%c)",
          "Promise.allSettled([Promise.reject(1), 2]).then(%l)",
          "Promise.any([Promise.reject(1), gates[%n]]).then(%l)",
          "gates[%n].then(%c)",
          "opens[%n]()",
          "opens[%n](Promise.resolve())");

  private static final String PRELUDE =
      "const steps = Array.from({ length: 12 }, () => []), opens = [], ids = [], log = console.log;"
          + " const gates = [0, 1, 2, 3].map(() => new Promise((open) => opens.push(open))); let"
          + " fuel = 70; const run = (n) => { if (fuel-- > 0) for (const step of steps[n]) step();"
          + " };";
  private static final int CALLBACKS = 12;
  private static final Pattern HOLE = Pattern.compile("%[cln]|«([^»]*)»");

  private final SplittableRandom random;
  private int labels;

  Tangle(long seed) {
    random = new SplittableRandom(seed);
  }

  /** A statement may offer a choice as {@code «a|b|c»}. {@code setUp} must be one line. */
  String write(String setUp, List<String> statements) {
    StringBuilder program = new StringBuilder(PRELUDE + " " + setUp + "\n");
    for (int callback = 0; callback < CALLBACKS - 1; callback++) {
      for (int left = random.nextInt(1, 4) + (callback == 0 ? 4 : 0); left > 0; left--) {
        List<String> kind = random.nextInt(3) == 0 ? PROMISES : statements;
        String statement = fill(kind.get(random.nextInt(kind.size())), callback);
        program.append("steps[%d].push(() => { %s; });\n".formatted(callback, statement));
      }
    }
    return program.append("run(0);\n").toString();
  }

  private String fill(String template, int callback) {
    return HOLE.matcher(template)
        .replaceAll(
            hole ->
                Matcher.quoteReplacement(
                    switch (hole.group()) {
                      case "%l" -> "() => log('l" + ++labels + "')";
                      case "%n" -> String.valueOf(random.nextInt(4));
                      case "%c" ->
                          "() => { log('c%d'); run(%d); }"
                              .formatted(
                                  ++labels,
                                  random.nextInt(callback + 1, Math.min(callback + 5, CALLBACKS)));
                      default -> {
                        String[] choices = hole.group(1).split("\\|", -1);
                        yield choices[random.nextInt(choices.length)];
                      }
                    }));
  }
}
