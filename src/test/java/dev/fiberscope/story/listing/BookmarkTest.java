package dev.fiberscope.story.listing;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.picture.panel.Pictures;
import dev.fiberscope.simulation.Runs;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.LessonRuns;
import dev.fiberscope.story.anchor.Anchor;
import dev.fiberscope.story.lesson.Course;
import dev.fiberscope.trace.Event;
import dev.fiberscope.trace.ReactEvent;
import dev.fiberscope.trace.SchedulerEvent;
import dev.fiberscope.trace.state.Replay;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BookmarkTest {
  private static final List<String> VERSIONS = List.of("18.3", "19.0-rc", "19.3");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          19.0-rc | schedule #1 | scheduleCallback | push(taskQueue, task); | expiry = 0 + 5000 = 5000
          19.0-rc | yield       | workLoop         | currentTask.callback = | continuationCallback = performConcurrentWorkOnRoot
          18.3    | yield       | workLoop         | currentTask.callback = | continuationCallback = performConcurrentWorkOnRoot
          19.3    | yield       | workLoop         | currentTask.callback = | continuationCallback = performWorkOnRootViaSchedulerTask
          18.3    | cancel      | ensureRootIsScheduled | if (task) cancelCallback(task); |
          19.0-rc | cancel      | scheduleTaskForRootDuringMicrotask | if (task) cancelCallback(task); |
          19.0-rc | discard     | renderRootSync   | prepareFreshStack(root, lanes); | lanesInProgress = Transition
          19.3    | enter workLoopConcurrentByScheduler +1 | workLoopConcurrentByScheduler | if (shouldYield()) |
          19.3    | enter commitLayoutEffects +1 | commitRoot | flushLayoutEffects(); |
          19.3    | enter Row   | beginWork        | ? Component(props) |
          """)
  void aStepLightsItsLine(
      String version, String anchor, String function, String line, String values) {
    Replay replay = rows(version);
    Bookmark mark =
        Bookmark.at(replay, replay.at(Anchor.find(replay.trace(), anchor))).orElseThrow();
    assertThat(mark.function().name()).isEqualTo(function);
    assertThat(mark.listing().lines().get(mark.line()).code().strip()).isEqualTo(line);
    assertThat(mark.values(replay, Language.EN)).isEqualTo(requireNonNullElse(values, ""));
  }

  @Test
  void everyDecisionOfTheSchedulerAndReactHasALine() {
    Set<String> lost = new HashSet<>();
    Stream.concat(
            VERSIONS.stream().map(BookmarkTest::rows),
            Course.lessons().stream()
                .map(lesson -> new Replay(LessonRuns.of(lesson.spec()).trace())))
        .forEach(
            replay -> {
              for (int step = 0; step < Math.min(5000, replay.trace().size()); step++) {
                Event event = replay.trace().event(step);
                Bookmark mark = Bookmark.at(replay, replay.at(step)).orElse(null);
                if (mark != null
                    && mark.line() < 0
                    && (event instanceof SchedulerEvent || event instanceof ReactEvent)) {
                  lost.add(mark.function().name() + " " + event.getClass().getSimpleName());
                }
              }
            });
    assertThat(lost).isEmpty();
  }

  @Test
  void aVersionNamesOnlyItsOwnFunctions() {
    assertThat(code("18.3", "ensureRootIsScheduled"))
        .contains("scheduleCallback")
        .doesNotContain("processRootScheduleInMicrotask");
    assertThat(code("19.0-rc", "ensureRootIsScheduled"))
        .contains("processRootScheduleInMicrotask")
        .doesNotContain("scheduleCallback");
    assertThat(code("19.3", "scheduleTaskForRootDuringMicrotask"))
        .contains("performWorkOnRootViaSchedulerTask")
        .doesNotContain("performConcurrentWorkOnRoot");
    assertThat(code("19.3", "shouldYieldToHost")).contains("needsPaint");
    assertThat(code("19.0-rc", "shouldYieldToHost")).doesNotContain("needsPaint");
  }

  @Test
  void theSchedulersLoopAndTheCommitKeepReactsNamesAndOrder() {
    assertThat(code("19.3", "workLoop"))
        .containsSubsequence(
            "currentTask.callback = null", "continuationCallback =", "stillOnTop", "pop(");
    assertThat(code("19.3", "performSyncWorkOnRoot")).contains("performWorkOnRoot(");
    assertThat(code("19.3", "commitRoot"))
        .containsSubsequence(
            "flushMutationEffects",
            "flushLayoutEffects",
            "requestPaint",
            "flushSyncWorkAcrossRoots_impl")
        .doesNotContain("commitLayoutEffects", "flushSyncWorkOnAllRoots");
  }

  @Test
  void everyLineIsShortAndItsCommentIsInBothLanguages() {
    for (String version : VERSIONS) {
      for (Listing listing : Listing.allOf(version).values()) {
        assertThat(listing.lines())
            .allMatch(line -> line.code().length() <= 42 && !line.code().contains("@"))
            .allMatch(line -> line.commentKey().isEmpty() == line.comment(Language.KO).isEmpty());
      }
    }
  }

  private static Replay rows(String version) {
    return new Replay(
        Runs.run(
                "rows.jsx",
                "// @react " + version + "\n// @cpu free\n" + Pictures.ROWS.replace("COUNT", "8"))
            .trace());
  }

  private static String code(String version, String function) {
    return Listing.allOf(version).get(function).lines().stream()
        .map(Listing.Line::code)
        .collect(joining("\n"));
  }
}
