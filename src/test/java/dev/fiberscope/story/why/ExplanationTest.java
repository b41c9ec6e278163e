package dev.fiberscope.story.why;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.picture.panel.Pictures;
import dev.fiberscope.picture.view.PreparedRun;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.anchor.Anchor;
import dev.fiberscope.trace.Event;
import dev.fiberscope.trace.LoopEvent.JobStarted;
import dev.fiberscope.trace.OutputEvent.Logged;
import dev.fiberscope.trace.ReactEvent.Committed;
import dev.fiberscope.trace.ReactEvent.ComponentCalled;
import dev.fiberscope.trace.SchedulerEvent.TaskScheduled;
import dev.fiberscope.trace.SchedulerEvent.TaskStarted;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExplanationTest {
  private static final PreparedRun ROWS = Pictures.rows(8);

  @Test
  void aRenderLeadsBackThroughItsUpdateAndItsLineToTheClick() {
    assertThat(explain(ROWS, "enter Row @last", ComponentCalled.class).getFirst())
        .containsExactly(
            "What led to it",
            "`Row 7` rendered, as its parent gave it new props",
            "`List` rendered, as its parent gave it new props",
            "`App` rendered, as its state changed",
            "`App` got the update `'new'`, in the Transition lane",
            "Line 13: `<button id=\"next\" onClick={() => startTransition(() => setPage('new'))}…`",
            "The click on `#next` was delivered");
  }

  @Test
  void aDiscardedRenderNamesTheClickThatInterruptedIt() {
    assertThat(explain(ROWS, "yield", ComponentCalled.class).get(1))
        .startsWith(
            "Why its render was thrown away",
            "The Transition render was thrown away, for other lanes to go first",
            "`App` got the update `1`, in the Sync lane")
        .endsWith("The click on `#like` was delivered");
    assertThat(explain(ROWS, "schedule #2", TaskScheduled.class).get(1))
        .startsWith("Why its render was thrown away");
    assertThat(explain(ROWS, "commit @last", Committed.class).get(1))
        .startsWith("Why an earlier render of it was thrown away");
  }

  @Test
  void anInputWaitsForTheTaskThatIsRunning() {
    assertThat(explain(ROWS, "cancel", JobStarted.class, 2).getLast())
        .containsExactly(
            "Why the click on `#like` waited 4 ms",
            "#2 `performConcurrentWorkOnRoot` was under way (6 ms), and running code is never cut"
                + " short");
  }

  @Test
  void aTimerWaitsForThePaintThatAnswersAClick() {
    PreparedRun prepared =
        Pictures.prepared(
            """
            document.body.innerHTML = '<button>Go</button>';
            onclick = () => setTimeout(function late() { console.log('late'); });
            sim.click('button', { at: 20 });
            """);
    assertThat(explain(prepared, "log late", Logged.class).getLast())
        .contains("The browser painted: after a click or a key, tasks wait for the frame");
  }

  @Test
  void aTaskWaitsForThoseThatExpireSoonerOrTie() {
    PreparedRun prepared =
        Pictures.prepared(
            """
            import { unstable_scheduleCallback as schedule } from 'scheduler';
            schedule(3, function first() { sim.work(1); });
            schedule(3, function second() {});
            schedule(2, function urgent() { sim.work(2); });
            """);
    for (Class<? extends Event> subject : List.of(TaskStarted.class, TaskScheduled.class)) {
      assertThat(
              explain(prepared, subject == TaskStarted.class ? "run #2" : "schedule #2", subject)
                  .getLast())
          .containsExactly(
              "Why #2 waited 3 ms",
              "#3 `urgent` ran for 2 ms: its deadline is earlier (250 < 5000)",
              "#1 `first` ran for 1 ms: both deadlines are 5000, and the older task wins");
    }
  }

  @Test
  void aCallLeadsBackToItsCallerAndNotToItsParameters() {
    for (String function :
        List.of("function f(n = 2)", "function f({ n })", "async function f(n = 2, ...rest)")) {
      PreparedRun prepared = Pictures.prepared(function + " {\n  console.log('in');\n}\nf({});");
      assertThat(explain(prepared, "log in", Logged.class).getFirst())
          .endsWith("Line 2: `console.log('in');`", "Line 4: `f({});`");
    }
  }

  @Test
  void aZeroTimerComesAfterAMicrotask() {
    PreparedRun prepared =
        Pictures.prepared(
            """
            setTimeout(function late() { console.log('late'); });
            Promise.resolve().then(() => {});
            """);
    assertThat(explain(prepared, "log late", Logged.class).getLast())
        .containsExactly(
            "What ran before the timer for `late`",
            "The promise callback ran for 0 ms: microtasks go before any task");
  }

  @Test
  void aVeryLongChainLosesItsMiddleAndKeepsItsEnd() {
    PreparedRun prepared =
        Pictures.prepared(
            """
            const again = (n) => n ? queueMicrotask(() => again(n - 1)) : console.log('last');
            again(300);
            """);
    assertThat(explain(prepared, "log last", Logged.class).getFirst())
        .hasSize(41)
        .anyMatch(text -> text.endsWith("more links"))
        .endsWith("Line 2: `again(300);`");
  }

  private static List<List<String>> explain(
      PreparedRun prepared, String anchor, Class<? extends Event> kind) {
    return explain(prepared, anchor, kind, 1);
  }

  /**
   * Each section as its heading and links, for the nth step of a kind going back from an anchor.
   */
  private static List<List<String>> explain(
      PreparedRun prepared, String anchor, Class<? extends Event> kind, int nth) {
    int step =
        IntStream.iterate(Anchor.find(prepared.trace(), anchor), at -> at - 1)
            .filter(at -> kind.isInstance(prepared.trace().event(at)))
            .skip(nth - 1L)
            .findFirst()
            .orElseThrow();
    return prepared.explain(step, Language.EN).sections().stream()
        .map(
            section ->
                Stream.concat(
                        Stream.of(section.heading()),
                        section.links().stream().map(Explanation.Link::text))
                    .toList())
        .toList();
  }
}
