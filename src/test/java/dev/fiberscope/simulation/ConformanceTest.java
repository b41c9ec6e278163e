package dev.fiberscope.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import dev.fiberscope.reconciler.version.ReactVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the simulation to what real React, Chromium and Node were recorded to do. */
class ConformanceTest {
  private static final Path CASES = Path.of("src/test/resources/conformance");

  /** Recorded on Chromium's own loop and clock, with the default React, and run on defaults. */
  private static final Path REAL_CLOCK = CASES.resolve("real-clock");

  private static final Pattern SINCE = Pattern.compile("(?m)^// @since (\\S+)");

  /** Each program on each version that it applies to; one with no React needs only one version. */
  static List<Arguments> cases() throws IOException {
    List<Arguments> cases = new ArrayList<>();
    try (Stream<Path> files = Files.walk(CASES)) {
      for (Path file : files.filter(ConformanceTest::isProgram).sorted().toList()) {
        String text = Files.readString(file);
        Matcher since = SINCE.matcher(text);
        String oldest = since.find() ? since.group(1) : "";
        boolean everyVersion =
            !file.startsWith(REAL_CLOCK) && (text.contains("react") || text.contains("scheduler"));
        for (ReactVersion version :
            everyVersion ? ReactVersion.ALL : List.of(ReactVersion.DEFAULT)) {
          if (version.id().compareTo(oldest) >= 0) {
            cases.add(argumentSet(CASES.relativize(file) + " on " + version, file, version.id()));
          }
        }
      }
    }
    return cases;
  }

  @ParameterizedTest
  @MethodSource("cases")
  void matchesItsRecording(Path file, String version) throws IOException, RunErrorException {
    Settings flags = Runs.PATIENT.with(Setting.REACT, version);
    if (!file.startsWith(REAL_CLOCK)) {
      flags = flags.with(Setting.CPU, "free");
    }
    List<String> lines = Runs.transcript(Simulation.run(Program.read(file), flags));

    Path log = beside(file, ".log");
    if (Files.exists(log)) {
      assertThat(
              lines.stream()
                  .filter(line -> line.matches("\\S+ (log|error)\\b.*"))
                  .map(line -> line.replaceFirst("^\\S+ log ?", ""))
                  .flatMap(ConformanceTest::rows))
          .containsExactlyElementsOf(
              Files.readAllLines(log).stream().flatMap(ConformanceTest::rows).toList());
    } else {
      Path own = beside(file, "." + version + ".txt");
      assertThat(lines)
          .isEqualTo(Files.readAllLines(Files.exists(own) ? own : beside(file, ".txt")));
    }
  }

  /** A transcript spells out the line breaks that Node prints. */
  private static Stream<String> rows(String line) {
    return Stream.of(line.split("\\\\n", -1));
  }

  private static boolean isProgram(Path file) {
    return file.toString().matches(".*\\.(m?js|jsx|tsx)");
  }

  private static Path beside(Path program, String suffix) {
    return program.resolveSibling(
        program.getFileName().toString().replaceFirst("\\.\\w+$", suffix));
  }
}
