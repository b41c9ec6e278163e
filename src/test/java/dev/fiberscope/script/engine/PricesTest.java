package dev.fiberscope.script.engine;

import static dev.fiberscope.simulation.Runs.PATIENT;
import static dev.fiberscope.simulation.Runs.events;
import static dev.fiberscope.simulation.Runs.logs;
import static dev.fiberscope.simulation.Runs.run;
import static dev.fiberscope.simulation.Runs.transcript;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.fiberscope.simulation.Program;
import dev.fiberscope.simulation.Run;
import dev.fiberscope.simulation.RunErrorException;
import dev.fiberscope.simulation.Simulation;
import dev.fiberscope.trace.OutputEvent.Logged;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The expected times are Chromium's. */
class PricesTest {
  private static final Path CASES = Path.of("src/test/resources/cost");

  @Test
  void builtInsTakeAboutAsLongAsInChromium() throws RunErrorException {
    List<Double> millis =
        logs(runCase("cost-of-built-ins.js")).stream()
            .map(line -> Double.valueOf(line.replaceFirst(".* (\\S+) ms", "$1")))
            .toList();

    assertThat(millis)
        .zipSatisfy(
            List.of(9.0, 42.0, 500.0, 400.0),
            (ours, real) -> assertThat(ours).isCloseTo(real, withinPercentage(45)));
  }

  @Test
  void aSlowSearchIsALongTaskAtEachKey() throws RunErrorException {
    List<Double> commits =
        transcript(runCase("slow-search-looks-fast.jsx")).stream()
            .filter(line -> line.contains("commit"))
            .map(line -> Double.valueOf(line.split(" ", 2)[0]))
            .toList();

    assertThat(commits).hasSize(5);
    for (int key = 1; key < commits.size(); key++) {
      double start = Math.max(commits.get(key - 1), 50 + 50 * key);
      assertThat(commits.get(key) - start).isBetween(50.0, 100.0);
    }
  }

  @Test
  void timersThatWereSetARenderApartDoNotMerge() throws IOException, RunErrorException {
    assertThat(events(runCase("use-uncached.jsx"), Logged.class))
        .map(Logged::text)
        .isEqualTo(Files.readAllLines(CASES.resolve("use-uncached.log")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[...list]",
        "({ ...byName })",
        "list.map((item) => item)",
        "list.includes('none')",
        "list.toSorted()",
        "new Set(list)",
        "Object.entries(byName)",
        "JSON.stringify(list)",
        "structuredClone(list)",
        "text.replace(/m/g, '')",
        "text.split(' ')",
        "document.createElement('p').innerHTML = text"
      })
  void workCostsByItsSizeUnlessTheCpuIsFree(String work) {
    String program =
        """
        for (const length of [500, 5000]) {
          const list = Array.from({ length }, (_, i) => 'item' + i);
          const text = list.join(' ');
          const byName = Object.fromEntries(list.map((name) => [name, 1]));
          const start = performance.now();
          for (let i = 0; i < 20; i++) %s;
          console.log(performance.now() - start);
          sim.work(1);
        }
        """
            .formatted(work);

    List<Double> millis = logs(program).stream().map(Double::valueOf).toList();
    assertThat(millis.getLast()).isPositive().isGreaterThan(5 * millis.getFirst());
    assertThat(logs("// @cpu free\n" + program)).containsExactly("0", "0");
  }

  @ParameterizedTest
  @ValueSource(strings = {"(a, b) => a - b", "function (x, y) { return y - x; }"})
  void aLongSortOfNumbersGivesWhatItsComparatorWouldAtTheSameTime(String comparator) {
    String program =
        """
        const list = Array.from({ length: 12000 }, (_, i) => (i & 6 ? Math.random() - 0.5 : i & 1 ? 0 : -0));
        console.log(list.sort(%s).map((n) => 1 / n).join());
        """;

    assertThat(transcript(run("a.js", program.formatted(comparator))))
        .isEqualTo(
            transcript(run("a.js", program.formatted(comparator.replace(" - ", " - /**/ ")))));
  }

  @Test
  void aSmallProgramKeepsItsRoundNumbers() {
    String program =
        """
        const names = JSON.parse('["b", "a"]').sort((a, b) => a.localeCompare(b));
        document.body.append(document.createElement('p'));
        setTimeout(() => console.log([...names].join().replace(/,/, ' ')), 100);
        """;

    assertThat(transcript(run("a.js", program))).containsExactly("100.000 log a b");
  }

  @Test
  void localeCompareFollowsItsOptionsFromCallToCall() {
    assertThat(
            logs(
                """
                const order = (options) => 'a10'.localeCompare('a9', 'en', options);
                console.log(order(), order({ numeric: true }), order({ numeric: false }));
                console.log('ä'.localeCompare('z', 'de'), 'ä'.localeCompare('z', 'sv'));
                """))
        .containsExactly("-1 1 -1", "-1 1");
  }

  private static Run runCase(String file) throws RunErrorException {
    return Simulation.run(Program.read(CASES.resolve(file)), PATIENT);
  }
}
