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
import dev.fiberscope.trace.ReactEvent.RenderMode;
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
        "time-slicing | time-up | EN | The slice had 5 ms and has used 6, so no new work is begun.",
        "time-slicing | pause | EN | React keeps its place, at `<li>`. Nothing half-done reaches"
            + " the page.",
        "time-slicing | promote #5 | EN | #5 could start at 120 ms, so it moves to the ready tasks."
            + " Its deadline is 370 ms.",
        "min-heap | schedule #5 > sift | EN | #5 has an earlier deadline than #2 above it (250 <"
            + " 10000), so they swap.",
        "min-heap | pop #5 | KO | `taskQueue`에서 #5를 빼고, 맨 끝의 #6으로 빈자리를 채웁니다.",
        "blocking | task click #like | EN | The click on `#like` had to wait 2500 ms for its turn."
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
        .isEqualTo("The program logs `'{0}' [2J" + "😀".repeat(69) + "…`.");
  }

  @Test
  void aFunctionThatThrowsIsNotSaidToReturn() {
    Trace trace = Runs.run("a.js", "function f() { throw 1; } try { f(); } catch {}").trace();
    assertThat(Narrator.headline(new Replay(trace), Anchor.find(trace, "leave f"), Language.EN))
        .isEqualTo("`f` throws");
  }

  @ParameterizedTest
  @MethodSource("dev.fiberscope.story.lesson.Course#ids")
  void everyStepOfALessonHasAShortSentenceThatAddsToItsHeadline(String id) {
    for (LessonRun lessonRun : Course.find(id).orElseThrow().runs()) {
      var replay = new Replay(LessonRuns.of(lessonRun.spec()).trace());
      for (int step = 0; step < replay.trace().size(); step++) {
        for (Language language : Language.values()) {
          assertThat(Narrator.sentence(replay, step, language).replace("`", ""))
              .hasSizeBetween(5, 145)
              .doesNotContainIgnoringCase(
                  Narrator.headline(replay, step, language).replace("`", ""))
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
            keys(RenderMode.values(), "render"),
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
