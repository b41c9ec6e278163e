package dev.fiberscope.story.findings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.simulation.Run;
import dev.fiberscope.simulation.Runs;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.lesson.Course;
import dev.fiberscope.trace.Place;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FindingsTest {
  private static final Path APPS = Path.of("src/test/resources/findings");

  private static Findings of(String name, String text) {
    return Findings.of(Runs.run(name, text).trace());
  }

  private static Findings ofApp(String name) throws IOException {
    Run run = Runs.run(name, Files.readString(APPS.resolve(name)));
    assertThat(run.error()).isNull();
    return Findings.of(run.trace());
  }

  private static List<String> idsOf(Findings findings) {
    return findings.all().stream().map(finding -> finding.kind().id()).toList();
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          orders   | wasted-render        | Orders    | <Orders orders    | in `memo`
          cart     | wasted-render        | Product   | onAdd={add}       | Keep `onAdd` the same
          calendar | wasted-render        | Day       | value={settings}  | provider's value
          chat     | remount              | History   | const History     | top level
          invoice  | effect-cascade       | Invoice   | setDiscount(      | during the render
          chart    | transition-restart   | Crosshair | setX(             | ref
          contacts | slow-component       | Contacts  | localeCompare     | `useMemo`
          profile  | request-waterfall    | Posts     | /api/posts        | together
          importer | microtask-starvation | Importer  | Promise.resolve() | new task
          cards    | forced-layout        | Cards     | offsetHeight      | first
          search   | long-task            | Song      | toLocaleDate      | `useDeferredValue`
          """)
  void theFirstFindingNamesTheCauseAndTheFixLeavesNone(
      String app, String id, String subject, String line, String cure) throws IOException {
    Findings slow = ofApp(app + ".jsx");
    Finding first = slow.all().getFirst();
    assertThat(first.kind().id()).isEqualTo(id);
    assertThat(first.subject()).isEqualTo(subject);
    assertThat(first.lines().getFirst().code()).contains(line);
    assertThat(first.cure().in(Language.EN)).contains(cure);
    for (Finding finding : slow.all()) {
      assertThat(Course.ids()).contains(finding.lesson());
      assertThat(Stream.of(finding.title(), finding.text(), finding.cure()))
          .allMatch(words -> words.in(Language.KO).matches("[^{\\[]*[가-힣][^{\\[]*"));
    }

    Review review = Review.of(ofApp(app + ".fixed.jsx"), slow);
    assertThat(review.now().all()).isEmpty();
    assertThat(review.cured()).isEqualTo(slow.all());
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          store    | wasted-render     | Post   | const Post    | selector
          keys     | remount           | Cell   | Math.random() | its id
          selected | wasted-render     | Row    | selectedId=   | boolean
          context  | wasted-render     | Weight | value={value} | Split the context
          loop     | effect-cascade    | App    | setRows(      | dependencies
          refetch  | effect-cascade    | App    | '/feed'       | dependencies
          frames   | slow-frames       | App    | textContent   | cheaper
          suspense | request-waterfall | Albums | /albums       | together
          awaits   | request-waterfall | App    | /users/       | `Promise.all`
          """)
  void otherCausesAreNamedToo(String app, String id, String subject, String line, String cure)
      throws IOException {
    Finding first =
        of("a.jsx", Files.readString(APPS.resolve("other/" + app + ".jsx"))).all().getFirst();
    assertThat(List.of(first.kind().id(), first.subject())).containsExactly(id, subject);
    assertThat(first.lines().getFirst().code()).contains(line);
    assertThat(first.cure().in(Language.EN)).contains(cure);
  }

  @Test
  void aTaskIsLongOnceItIsOverFiftyMilliseconds() {
    assertThat(of("a.js", "sim.work(50);").all()).isEmpty();
    assertThat(idsOf(of("a.js", "sim.work(50.1);"))).containsExactly("long-task");
  }

  @Test
  void anInteractionIsSplitAsInpSplitsIt() {
    Findings findings =
        of(
            "a.js",
            """
            document.body.innerHTML = '<button>Go</button>';
            setTimeout(function busy() { sim.work(150); }, 100);
            document.querySelector('button').onclick = function go() {
              sim.work(80);
              requestAnimationFrame(() => sim.work(30));
            };
            sim.click('button', { at: 130 });
            """);
    Finding slow = findings.all().getLast();
    assertThat(slow.kind()).isEqualTo(Finding.Kind.SLOW_INTERACTION);
    assertThat(slow.shares()).extracting(Finding.Share::millis).containsExactly(120.0, 80.0, 30.0);
    assertThat(findings.timeByLine())
        .isEqualTo(
            Map.of(
                new Place("a.js", 2),
                150.0,
                new Place("a.js", 4),
                80.0,
                new Place("a.js", 5),
                30.0));
  }

  @Test
  void anEffectThatMeasuresIsNotToldToGo() {
    Findings findings =
        of(
            "a.jsx",
            """
            export default function Tip() {
              const [height, setHeight] = useState(0);
              useLayoutEffect(() => setHeight(document.body.offsetHeight), []);
              sim.work(20);
              return <p title={height}>tip</p>;
            }
            """);
    assertThat(findings.all())
        .singleElement()
        .matches(found -> found.cure().key().equals("cure.effect-measures"));
  }

  @Test
  void anEndlessChainOfMicrotasksIsFoundThoughItTakesNoTime() {
    Findings findings =
        of(
            "a.js",
            "// @max-steps 20000\nfunction again() {\n  queueMicrotask(again);\n}\nagain();");
    assertThat(idsOf(findings)).containsExactly("microtask-starvation");
    assertThat(findings.all().getFirst().lines().getFirst().place().line()).isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        """
        sim.respond('/user', { id: 7 });
        const user = await (await fetch('/user')).json();
        await fetch(`/posts/${user.id}`);
        """,
        "await fetch('/save', { method: 'POST' });\nawait fetch('/list');",
        "for (const n of [1, 2, 3]) { await fetch('/status/' + n); await new Promise((go) =>"
            + " setTimeout(go, 500)); }",
        "await Promise.all(['/a', '/b', '/c'].map((url) => fetch(url)));",
        "alert('Hello');"
      })
  void aWaitThatIsNeededIsNoFinding(String program) {
    assertThat(of("a.js", program + "\nexport {};").all()).isEmpty();
  }

  @Test
  void runsWithOtherInputsOrANewErrorAreNotCompared() {
    Findings before = of("a.js", "sim.work(60); sim.click('body', { at: 100 });");
    assertThat(Review.of(of("a.js", "sim.click('body', { at: 100 });"), before).cured()).hasSize(1);
    assertThat(Review.of(of("a.js", "sim.click('body', { at: 200 });"), before).before()).isNull();
    assertThat(Review.of(of("a.js", "sim.click('body', { at: 100 }); oops();"), before).before())
        .isNull();
  }
}
