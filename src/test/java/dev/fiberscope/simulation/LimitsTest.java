package dev.fiberscope.simulation;

import static dev.fiberscope.simulation.Runs.PATIENT;
import static dev.fiberscope.simulation.Runs.error;
import static dev.fiberscope.simulation.Runs.events;
import static dev.fiberscope.simulation.Runs.lines;
import static dev.fiberscope.simulation.Runs.logs;
import static dev.fiberscope.simulation.Runs.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.trace.OutputEvent.Remark;
import dev.fiberscope.trace.OutputEvent.Topic;
import dev.fiberscope.trace.PromiseEvent;
import dev.fiberscope.trace.StackEvent.LoopFolded;
import dev.fiberscope.trace.state.Replay;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs that never end or explode. Those that need a worker to kill are in SimulatorTest. */
class LimitsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "(function again() { Promise.resolve().then(again) })()",
        "(function again() { process.nextTick(again) })()",
        "(async () => { while (true) try { await 0 } catch {} finally {} })()",
        "for (let i = 0; i < 1e6; i++) setTimeout(() => {}, i)",
        "while (true) console.log('again')",
        "export default function App() { const [n, set] = useState(0); useEffect(() => set(n + 1));"
            + " return <p/> }"
      })
  void endlessWorkStopsAtTheStepLimitAndStillPlays(String line) {
    Run run = run("a.js", "// @max-steps 5000\n" + line);

    assertThat(error(run)).startsWith("a.js:2:").contains("limit of 5,000 steps (--max-steps)");
    assertThat(Runs.events(run.trace()))
        .filteredOn(event -> !(event instanceof PromiseEvent))
        .hasSize(5000);
    assertThat(new Replay(run.trace()).at(4999)).isNotNull();
  }

  @Test
  void anEndlessLoopStopsAtTheWallTimeLimitWithItsSpan() {
    var program = Program.of("a.js", "let n = 0;\nwhile (true) try { n++ } catch {}");
    Simulation.run(Program.of("warm.js", "for (let i = 0; i < 1e5; i++) try {} catch {}"), PATIENT);
    Run run = Simulation.run(program, Settings.NONE.with(Setting.MAX_SECONDS, "1"));

    assertThat(error(run)).startsWith("a.js:2:").contains("wall time limit of 1 s (--max-seconds)");
    assertThat(events(run, LoopFolded.class)).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "setInterval(() => {}, 100)",
        "(function frame() { requestAnimationFrame(frame) })()",
        "setInterval(() => process.nextTick(() => {}), 100)"
      })
  void aClockThatTicksForEverIsLeftAtTheHorizon(String program) {
    Run run = run("a.js", program);

    assertThat(run.error()).isNull();
    assertThat(run.trace().duration()).isBetween(59_900.0, 60_000.0);
    assertThat(events(run, Remark.class)).map(Remark::topic).containsExactly(Topic.HORIZON);
  }

  @Test
  void aClockThatUsesUpItsStepsBeforeTheHorizonIsCutShortAndToldHowToEnd() {
    String clock = "// @max-steps 5000\nsetInterval(() => {}, 10)";
    String message = error(run("a.js", clock));

    assertThat(message).contains("limit of 5,000 steps (--max-steps)").doesNotContain("never end");
    String advice = message.replaceFirst(".*(// @horizon \\d+).*", "$1\n");
    assertThat(run("a.js", advice + clock).error()).isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " -> ",
      quoteCharacter = '~',
      textBlock =
          """
          while (true) console.log(1) -> true
          let done = false; setTimeout(() => (done = true)); while (!done) console.log(1) -> true
          const say = () => console.log(1); for (let i = 0; i < 9; i--) say() -> true
          (function again() { Promise.resolve().then(again) })() -> true
          for (let i = 0; i < 1e6; i++) console.log(i) -> false
          const left = Array(1e5).fill(0); while (left.length) console.log(left.pop()) -> false
          for (const item of Array(1e5)) console.log(item) -> false
          """)
  void onlyAProgramThatLooksEndlessIsToldSo(String line, boolean endless) {
    assertThat(error(run("a.js", "// @max-steps 5000\n" + line)).contains("It may never end"))
        .isEqualTo(endless);
  }

  @Test
  void aLoopThatIsOnlySlowIsToldWhatToDo() {
    var slow =
        Program.of("a.js", "const all = new Set();\nfor (let i = 0; i < 1e11; i++) all.has(i);");

    assertThat(error(Simulation.run(slow, Settings.NONE.with(Setting.MAX_SECONDS, "1"))))
        .contains("wall time limit of 1 s", "sim.work(ms)")
        .doesNotContain("never end");
  }

  @ParameterizedTest
  @ValueSource(strings = {"<App />", "<div><h1>Hi</h1><App /></div>"})
  void aComponentThatRendersItselfIsNamed(String jsx) {
    assertThat(error(run("a.jsx", "export default function App() {\n  return " + jsx + ";\n}")))
        .startsWith("a.jsx:2:3: The tree reached the depth limit of 25,000 levels at <App>.");
  }

  @Test
  void endlessRecursionThrowsAsInV8AndIsNamedIfUncaught() {
    Run run = run("a.js", "function again() {\n  again();\n}\nagain();");

    assertThat(lines(run.trace()))
        .containsExactly("0.000 error RangeError: Maximum call stack size exceeded");
    assertThat(error(run))
        .startsWith("a.js:2:3: The program reached the stack depth limit of 10,000");
    assertThat(logs("const f = () => f(); try { f() } catch (e) { console.log(e.name) }"))
        .containsExactly("RangeError");
  }

  @Test
  void aHugeStringNamesItsLimit() {
    assertThat(error(run("a.js", "let text = 'x';\nwhile (true) text += text;")))
        .startsWith("a.js:2:14: The program reached the string length limit");
  }

  @Test
  void aFloodOfTextNamesItsLimit() {
    var flood =
        Program.of("a.js", "const text = 'x'.repeat(1e6);\nwhile (true) console.log(text);");

    assertThat(error(Simulation.run(flood, PATIENT.with(Setting.MAX_MEMORY, "128"))))
        .startsWith("a.js:2:14: The program logged more than fits");
  }

  @Test
  void anArrayThatCannotFitNamesTheMemoryLimit() {
    assertThat(error(run("a.js", "\nArray.from({ length: 1e9 }, (_, i) => i);")))
        .startsWith("a.js:2:")
        .contains("memory limit of 1,024 MB");
    assertThat(logs("try { Array.from({ length: 1e10 }) } catch (e) { console.log(e.name) }"))
        .containsExactly("RangeError");
  }

  @Test
  void hugeOrDeeplyNestedSourceIsRefusedBeforeItIsParsed() {
    assertThat(error(run("a.js", "f();".repeat(600_000))))
        .contains("source size limit of 2,048 KB");
    assertThat(error(run("a.js", "\n" + "[".repeat(50_000))))
        .startsWith("a.js:2:1001:")
        .contains("nesting limit");
    assertThat(error(run("a.jsx", "<a>".repeat(50_000)))).contains("nesting limit");
    assertThat(logs("console.log('" + "(".repeat(5_000) + "'.length)")).containsExactly("5000");
  }
}
