package dev.fiberscope.fidelity;

import dev.fiberscope.reconciler.version.ReactVersion;
import dev.fiberscope.simulation.Program;
import dev.fiberscope.simulation.Run;
import dev.fiberscope.simulation.Runs;
import dev.fiberscope.simulation.Setting;
import dev.fiberscope.simulation.Settings;
import dev.fiberscope.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongFunction;

/**
 * Compares generated programs with the real thing, and shrinks each one that differs.
 *
 * <p>Usage: {@code Fuzz FIRST_SEED COUNT FAMILY...}, where a family is {@code browser}, {@code
 * node}, {@code streams}, {@code real-clock} or a React version, with {@code -strict} for its
 * development build. The shrunk programs are left in {@code target/fuzz}.
 */
public final class Fuzz {
  private static final Path OUT = Path.of("target/fuzz");
  private static final int MAX_MISMATCHES = 3;
  private static final int PRELUDE_LINES = 2;

  private final Recordings recordings;
  private final Family family;

  /** A generator, whose programs must still run when any line after the prelude is deleted. */
  private record Family(
      String name, String extension, String version, LongFunction<String> programs) {
    static Family named(String name) {
      return switch (name) {
        case "browser" -> new Family(name, ".js", "19.3", BrowserTangles::generate);
        case "node" -> new Family(name, ".cjs", "19.3", NodeTangles::generate);
        case "streams" -> new Family(name, ".cjs", "19.3", StreamPrograms::generate);
        default -> {
          ReactVersion version = ReactVersion.withId(name.replace("-strict", "")).orElseThrow();
          boolean isStrict = name.endsWith("-strict");
          yield new Family(
              name, ".jsx", version.id(), seed -> ReactPrograms.generate(seed, version, isStrict));
        }
      };
    }
  }

  private Fuzz(Recordings recordings, Family family) {
    this.recordings = recordings;
    this.family = family;
  }

  public static void main(String[] arguments) throws IOException {
    Files.createDirectories(OUT);
    long firstSeed = Long.parseLong(arguments[0]);
    int count = Integer.parseInt(arguments[1]);
    boolean allMatch = true;
    try (var recordings = new Recordings()) {
      for (String name : List.of(arguments).subList(2, arguments.length)) {
        allMatch &=
            name.equals("real-clock")
                ? RealClock.compare(recordings, OUT, firstSeed, count)
                : new Fuzz(recordings, Family.named(name)).compare(firstSeed, count);
      }
    }
    System.exit(allMatch ? 0 : 1);
  }

  private boolean compare(long firstSeed, int count) throws IOException {
    int matched = 0;
    int differed = 0;
    int unrecorded = 0;
    for (long seed = firstSeed; seed < firstSeed + count && differed < MAX_MISMATCHES; seed++) {
      Path file = OUT.resolve(family.name() + "-" + seed + family.extension());
      List<String> program = family.programs().apply(seed).lines().toList();
      Optional<String> difference = difference(file, program);
      if (difference.isEmpty()) {
        unrecorded++;
      } else if (difference.get().isEmpty()) {
        matched++;
        Files.delete(file);
      } else {
        differed++;

        System.out.println(file + ": " + difference.get());
        System.out.println(
            "  shrunk: "
                + difference(file, shrink(file, program, kindOf(difference.get()))).orElse(""));
      }
    }
    System.out.printf(
        "%s: %d matched, %d differed, %d could not be recorded%n",
        family.name(), matched, differed, unrecorded);
    return matched == count;
  }

  /** A difference without its numbers, and without what we printed. */
  private static String kindOf(String difference) {
    return difference.replaceAll("`, not .*|[\\d.]", "");
  }

  /** Deletes ever smaller runs of lines for as long as the program still differs in that way. */
  private List<String> shrink(Path file, List<String> program, String kind) throws IOException {
    List<String> smallest = program;
    for (int size = program.size() / 2; size > 0; size /= 2) {
      for (int end = smallest.size(); end - size >= PRELUDE_LINES; end -= size) {
        List<String> shorter = new ArrayList<>(smallest);
        shorter.subList(end - size, end).clear();
        if (difference(file, shorter).filter(found -> kindOf(found).equals(kind)).isPresent()) {
          smallest = shorter;
        }
      }
    }
    return smallest;
  }

  /** The first difference, an empty string for a match, or nothing if there is no recording. */
  private Optional<String> difference(Path file, List<String> program) throws IOException {
    Files.write(file, program);
    Settings flags = Runs.PATIENT.with(Setting.CPU, "free").with(Setting.REACT, family.version());
    Run run =
        Simulation.run(Program.of(file.getFileName().toString(), Files.readString(file)), flags);
    if (run.error() != null) {
      return Optional.of(Runs.error(run));
    }
    List<String> ours = run.settings().isNode() ? Runs.logs(run) : Runs.transcript(run);
    return recordings.of(file, family.version()).map(real -> firstDifference(real, ours));
  }

  private static String firstDifference(List<String> real, List<String> ours) {
    int line = Arrays.mismatch(real.toArray(), ours.toArray());
    Function<List<String>, String> at =
        lines -> line < lines.size() ? lines.get(line) : "(the end)";
    return line < 0
        ? ""
        : "line %d is `%s`, not `%s`".formatted(line + 1, at.apply(real), at.apply(ours));
  }
}
