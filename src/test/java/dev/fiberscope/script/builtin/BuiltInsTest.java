package dev.fiberscope.script.builtin;

import static dev.fiberscope.simulation.Runs.error;
import static dev.fiberscope.simulation.Runs.events;
import static dev.fiberscope.simulation.Runs.logs;
import static dev.fiberscope.simulation.Runs.run;
import static dev.fiberscope.simulation.Runs.transcript;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.trace.Inspected;
import dev.fiberscope.trace.OutputEvent.Level;
import dev.fiberscope.trace.OutputEvent.Logged;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuiltInsTest {
  @Test
  void everyClockIsTheVirtualOne() {
    assertThat(
            logs(
                """
                sim.work(61_500.5);
                console.log(performance.now(), Date.now() - Date.UTC(2025, 0, 1));
                sim.work(1);
                class Moment extends Date {}
                console.log(new Moment() instanceof Moment, new (new Date(0).constructor)().toISOString());
                sim.work(1);
                console.log(Date().slice(0, 24), new Intl.DateTimeFormat('en', { timeStyle: 'medium', hour12: false }).format());
                """))
        .containsExactly(
            "61500.5 61500", "true 2025-01-01T00:01:01.501Z", "Wed Jan 01 2025 00:01:01 00:01:01");
  }

  @Test
  void randomNumbersDifferFromEachOtherButNotFromRunToRun() {
    List<String> numbers = logs("for (let i = 0; i < 50; i++) console.log(Math.random())");

    assertThat(numbers).doesNotHaveDuplicates().allMatch(number -> number.startsWith("0."));
    assertThat(logs("console.log(Math.random())")).containsExactly(numbers.getFirst());
  }

  @Test
  void workNeedsADuration() {
    assertThat(error(run("a.js", "\nsim.work(Infinity)")))
        .startsWith("a.js:2:1: sim.work needs a finite");
    assertThat(error(run("a.js", "sim.work()"))).endsWith("but got undefined.");
  }

  @ParameterizedTest
  @CsvSource({"free, 0.000", "laptop, 10.000", "phone, 40.000"})
  void computingCostsWhatTheCpuSays(String cpu, String time) {
    assertThat(
            transcript(
                run(
                    "a.js",
                    "// @cpu " + cpu + "\nfor (let i = 0; i < 1e7; i++) {}\nconsole.log()")))
        .containsExactly(time + " log");
  }

  @Test
  void aSmallProgramCostsNothingAndPollingIsNotChargedTwice() {
    assertThat(
            transcript(
                run(
                    "a.js",
                    """
                    // @cpu phone
                    for (let i = 0; i < 1000; i++) {}
                    console.log();
                    const start = performance.now();
                    while (performance.now() - start < 100) for (let i = 0; i < 50; i++) {}
                    console.log();
                    """)))
        .containsExactly("0.000 log", "100.000 log");
  }

  @Test
  void aLongListIsSlicedWithoutSimWork() {
    String program =
        """
        const Row = () => <li />;
        const rows = Array.from({ length: 5000 }, (_, i) => <Row key={i} />);
        startTransition(() => createRoot(document.getElementById('root')).render(<ul>{rows}</ul>));
        """;

    assertThat(logs(run("a.jsx", program)))
        .filteredOn(line -> line.startsWith("yield"))
        .hasSizeBetween(3, 5);
    assertThat(logs(run("a.jsx", "// @cpu free\n" + program)))
        .noneMatch(line -> line.startsWith("yield"));
  }

  @Test
  void theConsoleTimesTablesAndWarns() {
    assertThat(
            events(
                run(
                    "a.js",
                    """
                    console.time('t');
                    sim.work(1.5);
                    console.timeLog('t', 'so far');
                    sim.work(2000);
                    console.timeEnd('t');
                    console.assert(false, '%d left', 2);
                    console.warn(new TypeError('bad'), [new Error('inner')]);
                    console.table([{ a: 'x' }, 5]);
                    """),
                Logged.class))
        .map(logged -> logged.level() + " " + logged.text())
        .containsExactly(
            Level.LOG + " t: 1.5ms so far",
            Level.LOG + " t: 2.002s",
            Level.ERROR + " Assertion failed: 2 left",
            Level.WARN + " TypeError: bad [ [Error: inner] ]",
            Level.LOG
                + " "
                + """
                ┌─────────┬─────┬────────┐
                │ (index) │ a   │ Values │
                ├─────────┼─────┼────────┤
                │ 0       │ 'x' │        │
                │ 1       │     │ 5      │
                └─────────┴─────┴────────┘\
                """);
  }

  @Test
  void loggedValuesAreFrozenAndBounded() {
    String program =
        "const list = Array(1e6).fill(0); console.log(list, { p: Promise.resolve(1), s:"
            + " 'x'.repeat(1e6) }, <b />); list[0] = 1";
    List<Inspected> values = events(run("a.jsx", program), Logged.class).getFirst().values();

    assertThat(values.get(0).preview()).isEqualTo("(1000000) [0, 0, 0, 0, 0, …]");
    assertThat(values.get(0).members()).hasSize(21);
    assertThat(values.get(1).preview())
        .startsWith("{p: Promise {<fulfilled>: 1}, s: 'xx")
        .hasSizeLessThan(200);
    assertThat(values.get(2).preview()).isEqualTo("<b />");
  }

  @Test
  void marksAreMeasured() {
    assertThat(
            logs(
                """
                performance.mark('a');
                sim.work(3);
                performance.measure('span', 'a');
                console.log(performance.getEntriesByName('span')[0].duration);
                """))
        .containsExactly("3");
  }

  @Test
  void aTaskHasTheSixFieldsOfARealOne() {
    assertThat(
            logs(
                """
                import * as S from 'scheduler';
                const task = S.unstable_scheduleCallback(S.unstable_LowPriority, function work() {});
                console.log(Object.entries(task).join(' '));
                S.unstable_cancelCallback(task);
                console.log(task.callback);
                """))
        .containsExactly(
            "schedule #1 Low",
            "id,1 callback,function work() {} priorityLevel,4 startTime,0 expirationTime,10000"
                + " sortIndex,10000",
            "cancel #1",
            "null");
  }
}
