package dev.fiberscope.story.narration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.reconciler.version.ReactFunction;
import dev.fiberscope.simulation.Runs;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.LessonRuns;
import dev.fiberscope.story.Words;
import dev.fiberscope.story.anchor.Anchor;
import dev.fiberscope.story.anchor.EventKind;
import dev.fiberscope.story.lesson.Course;
import dev.fiberscope.story.lesson.LessonRun;
import dev.fiberscope.story.pace.StepUnit;
import dev.fiberscope.trace.FiberInfo;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.LoopEvent.Phase;
import dev.fiberscope.trace.OutputEvent.Level;
import dev.fiberscope.trace.OutputEvent.Topic;
import dev.fiberscope.trace.ReactEvent.CommitPhase;
import dev.fiberscope.trace.ReactEvent.Discard;
import dev.fiberscope.trace.ReactEvent.Effect;
import dev.fiberscope.trace.ReactEvent.LaneSource;
import dev.fiberscope.trace.ReactEvent.Outcome;
import dev.fiberscope.trace.ReactEvent.Pace;
import dev.fiberscope.trace.ReactEvent.RenderReason;
import dev.fiberscope.trace.SchedulerEvent.Queue;
import dev.fiberscope.trace.StackEvent.Exit;
import dev.fiberscope.trace.StackEvent.Work;
import dev.fiberscope.trace.Trace;
import dev.fiberscope.trace.state.Replay;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class NarratorTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "time-slicing | time-up | EN | The slice has used 6 ms of its 5 ms budget, so"
            + " `shouldYieldToHost` says to stop.",
        "time-slicing | pause | EN | The render pauses. `workInProgress` waits at `<li>`, and"
            + " nothing half-done reaches the page.",
        "time-slicing | promote #5 | EN | Task #5 was due at 120 ms, so it moves to `taskQueue`."
            + " There it is sorted by its expiry, 370 ms.",
        "min-heap | schedule #5 > sift | EN | #5 expires before its parent #2 (250 < 10000), so"
            + " they swap and #5 moves up.",
        "min-heap | pop #5 | KO | #5를 `taskQueue`에서 꺼냅니다. 마지막 칸의 #6이 맨 위의 빈자리를 채웁니다.",
        "blocking | task click #like | EN | The click on `#like` is handled at last, 2500 ms late:"
            + " it had to wait for its turn."
      })
  void saysWhatHappenedWithThisRunsNumbers(
      String lesson, String anchor, Language language, String sentence) {
    Trace trace = LessonRuns.traceOf(lesson);
    assertThat(Narrator.sentence(new Replay(trace), Anchor.find(trace, anchor), language))
        .isEqualTo(sentence);
  }

  @Test
  void aProgramsTextCannotBreakTheSentence() {
    Trace trace = Runs.run("a.js", "console.log('`{0}`\\n\\x1b[2J' + '😀'.repeat(500));").trace();
    assertThat(Narrator.sentence(new Replay(trace), Anchor.find(trace, "log"), Language.EN))
        .isEqualTo("The console prints `'{0}' [2J" + "😀".repeat(69) + "…`.");
  }

  @ParameterizedTest
  @MethodSource("dev.fiberscope.story.lesson.Course#ids")
  void everyStepOfALessonHasAShortSentenceAndAPanel(String id) {
    for (LessonRun lessonRun : Course.find(id).orElseThrow().runs()) {
      var replay = new Replay(LessonRuns.of(lessonRun.spec()).trace());
      for (int step = 0; step < replay.trace().size(); step++) {
        for (Language language : Language.values()) {
          assertThat(Narrator.sentence(replay, step, language).replace("`", ""))
              .hasSizeBetween(5, 145)
              .doesNotContainPattern("\\{\\d}|\\[[가-힣]+/");
        }
      }
    }
  }

  private static Stream<String> variantKeys() {
    return Stream.of(
            keys(Exit.values(), "left"),
            keys(Work.values(), "worked"),
            keys(Job.Kind.values(), "job", "added", "started"),
            keys(Phase.values(), "phase"),
            keys(Level.values(), "logged"),
            keys(Topic.values(), "remark"),
            keys(Queue.values(), "scheduled", "sift-up", "sift-down"),
            keys(FiberInfo.Kind.values(), "name", "complete"),
            keys(LaneSource.values(), "update"),
            keys(Pace.values(), "render"),
            keys(RenderReason.values(), "called"),
            keys(Outcome.values(), "rendered"),
            keys(Discard.values(), "discarded"),
            keys(CommitPhase.values(), "commit"),
            keys(Effect.values(), "effect", "cleanup"),
            keys(
                    Effect.values(),
                    "effect.strict-mode",
                    "cleanup.strict-mode",
                    "effect.visibility",
                    "cleanup.visibility")
                .filter(key -> !key.endsWith("insertion")),
            Arrays.stream(ReactFunction.values()).map(function -> "frame." + function.knownAs()))
        .flatMap(keys -> keys);
  }

  @Test
  void everyReasonAndEveryFunctionOfReactHasWords() {
    assertThat(variantKeys()).allMatch(Words.of("narration", Language.EN)::has);
    assertThat(Stream.concat(keys(EventKind.values(), "kind"), keys(StepUnit.values(), "unit")))
        .allMatch(Words.of("story", Language.EN)::has);
  }

  private static Stream<String> keys(Enum<?>[] variants, String... prefixes) {
    return Arrays.stream(prefixes)
        .flatMap(prefix -> Arrays.stream(variants).map(each -> prefix + "." + Words.keyOf(each)));
  }
}
