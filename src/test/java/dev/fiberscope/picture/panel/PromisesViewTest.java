package dev.fiberscope.picture.panel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.picture.draw.Drawing;
import dev.fiberscope.picture.draw.Target;
import dev.fiberscope.picture.view.PreparedRun;
import dev.fiberscope.simulation.Runs;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.Panel;
import dev.fiberscope.story.anchor.Anchor;
import dev.fiberscope.story.narration.Narrator;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.LoopEvent.JobAdded;
import dev.fiberscope.trace.PromiseEvent;
import dev.fiberscope.trace.PromiseEvent.Role;
import dev.fiberscope.trace.StackEvent.Statement;
import dev.fiberscope.trace.Trace;
import dev.fiberscope.trace.state.Promises;
import dev.fiberscope.trace.state.Promises.Life;
import dev.fiberscope.trace.state.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PromisesViewTest {
  private static final String AFTER =
      "const after = (ms, v) => new Promise((done) => setTimeout(done, ms, v));\n";

  private static Pictures promises(String program) {
    return new Pictures(Pictures.prepared(AFTER + program), Panel.PROMISES);
  }

  private static List<String> rowsAt(Pictures view, String anchor) {
    return view.linesAt(anchor).stream().skip(1).toList();
  }

  @Test
  void aChainWaitsFollowsAndSkipsToItsCatch() {
    Pictures view =
        promises(
            """
            const next = () => after(50, 2), fail = () => { throw 'no'; };
            const never = () => {}, mend = () => 3, tidy = () => {};
            after(400, 1).then(next).then(fail).then(never).catch(mend).finally(tidy);
            """);
    assertThat(rowsAt(view, "reaction #7"))
        .containsExactly(
            "#1 after(400, 1) fulfilled: 1 then next → #2",
            "#2 .then(next) pending · follows #7 then fail → #3",
            "#3 .then(fail) pending · 400 ms then never → #4",
            "#4 .then(never) pending · 400 ms catch mend → #5",
            "#5 .catch(mend) pending · 400 ms finally tidy → #6",
            "#6 .finally(tidy) pending · 400 ms",
            "#7 after(50, 2) pending settles #2");
    assertThat(rowsAt(view, "end"))
        .contains(
            "#3 .then(fail) rejected: 'no' never is skipped", "#6 .finally(tidy) fulfilled: 3");
  }

  @Test
  void aCombinatorCountsWhatItHasHeardAndAFunctionAwaitsIt() {
    Pictures view =
        promises(
            """
            async function main(n) { await Promise.allSettled([after(1, 'a'), fetch('/b')]); await n; }
            main(5);
            """);
    assertThat(rowsAt(view, "microtask"))
        .containsExactly(
            "#1 main(5) pending · 1 ms",
            "#2 after(1, 'a') fulfilled: 'a' reports to #4",
            "#3 fetch('/b') pending · 1 ms reports to #4",
            "#4 Promise.allSettled pending · heard 1 of 2 await in main");
    assertThat(rowsAt(view, "end")).contains("#5 await … fulfilled: 5 await in main");
  }

  @Test
  void aReactionSetsOutFromItsChip() {
    Pictures view =
        promises("const p = after(1); p.then(function a() {}); p.then(function b() {});");
    Drawing drawing = view.at("queue b");
    assertThat(
            drawing
                .find(new Target.Departure())
                .orElseThrow()
                .holds(
                    drawing
                        .labels()
                        .filter(label -> label.text().endsWith("→ #3"))
                        .findFirst()
                        .orElseThrow()
                        .box()))
        .isTrue();
  }

  /**
   * The index pairs reactions with jobs by their order alone, so each must meet a promise's job.
   */
  @ParameterizedTest
  @MethodSource("recordedPrograms")
  void everySettledPromiseHasQueuedItsReactionsAndEveryStepHasItsSentence(Path file)
      throws IOException {
    Trace trace = Runs.run(file.getFileName().toString(), Files.readString(file)).trace();
    var replay = new Replay(trace);
    Promises promises = replay.index().promises();
    assertThat(promises.madeBy(trace.size())).isNotEmpty();
    for (Life life : promises.madeBy(trace.size())) {
      assertThat(life.reactionsAt(trace.size()))
          .allMatch(
              reaction ->
                  (reaction.stageAt(trace.size()) == Promises.Stage.WAITING)
                      == (life.settledAt() > trace.size()));
    }
    for (int step = 0; step < trace.size(); step++) {
      if (trace.event(step) instanceof JobAdded(Job job, _)) {
        promises
            .reactionOf(step)
            .ifPresent(
                reaction ->
                    assertThat(job.kind() == Job.Kind.AWAIT_RESUME)
                        .isEqualTo(reaction.event().role() == Role.AWAIT));
      } else if (trace.event(step) instanceof PromiseEvent event) {
        assertThat(Narrator.sentence(replay, step, Language.KO)).contains("#" + event.promise());
        assertThat(Anchor.find(trace, Anchor.describe(trace, step))).isEqualTo(step);
      }
    }
  }

  static Stream<Path> recordedPrograms() {
    return Stream.of(
            "array-from-async",
            "async-generator",
            "await-ticks",
            "chains-interleave",
            "combinators",
            "fetch-replies",
            "rejection-path",
            "thenable",
            "top-level-await")
        .map(name -> Path.of("src/test/resources/conformance/browser", name + ".js"));
  }

  @Test
  void anAnchorDoesNotCountTheStepsOfPromises() {
    Trace plain = Pictures.prepared("String(1);\nString(2);\nString(3);").trace();
    Trace promising =
        Pictures.prepared("Promise.resolve(1);\nPromise.resolve(2);\nString(3);").trace();
    assertThat(promising.size()).isEqualTo(plain.size() + 4);
    assertThat(promising.event(Anchor.find(promising, "line 1 +2")))
        .isEqualTo(plain.event(Anchor.find(plain, "line 1 +2")));
  }

  @Test
  void aHugeRunIsFollowedUpToTheLimitAndSaysSo() {
    PreparedRun run = Pictures.prepared("for (let n = 0; n < 40000; n++) Promise.resolve(n);");
    assertThat(rowsAt(new Pictures(run, Panel.PROMISES), "end").getLast())
        .endsWith("fulfilled: 29999");
    assertThat(Runs.events(run.trace()))
        .filteredOn(Statement.class::isInstance)
        .hasSizeLessThan(50);
  }

  @Test
  void theTimelineDrawsWhatWaits() {
    var timeline =
        new Pictures(
            Pictures.prepared(
                AFTER + "after(400, 1); sim.respond('/a', {}, { after: 300 }); fetch('/a');"),
            Panel.TIMELINE);
    assertThat(timeline.wordsAt("end"))
        .contains("timer · 400 ms", "request /a · 300 ms", "#1 after(400, 1) · 400 ms");
    assertThat(timeline.asking().wordsAt("idle"))
        .contains("#1 after(400, 1)")
        .noneMatch(word -> word.endsWith("· 400 ms"));
  }
}
