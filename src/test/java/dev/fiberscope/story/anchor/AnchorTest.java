package dev.fiberscope.story.anchor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fiberscope.simulation.Runs;
import dev.fiberscope.story.StoryException;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Millis;
import dev.fiberscope.trace.Place;
import dev.fiberscope.trace.StackEvent.Entered;
import dev.fiberscope.trace.StackEvent.Statement;
import dev.fiberscope.trace.Trace;
import dev.fiberscope.trace.Transcript;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnchorTest {
  private static final Trace TRACE =
      Runs.run(
              "tasks.js",
              """
              import { unstable_scheduleCallback as schedule } from 'scheduler';
              function twice() {
                sim.work(6);
                console.log('a > b @2');
                return function again() { sim.work(1 / 3); console.log('Rows'); };
              }
              function once() { console.log('Row'); }
              schedule(3, once, { delay: 100 });
              schedule(3, twice);
              for (let n = 3; n < 20; n++) schedule(3, () => {});
              schedule(2, twice);
              """)
          .trace();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "yield | 6.000 yield #20",
        "yield #2 | 12.333 yield #2",
        "'  yield #2 ' | 12.333 yield #2",
        "run #2 @2 | 12.333 run #2",
        "run @last | 103.667 run #1",
        "yield #20 > done | 6.333 done #20",
        "log Row | 103.667 log Row",
        "log Ro | 6.333 log Rows",
        "log a > b @2 | 6.000 log a > b @2",
        "12.333 log | 12.333 log a > b @2",
        "schedule #1 Normal delay 100 | 0.000 schedule #1 Normal delay 100"
      })
  void findsATranscriptLineByItsStart(String anchor, String line) {
    int step = Anchor.find(TRACE, anchor);
    assertThat(Millis.fixed(TRACE.time(step)) + " " + Transcript.textOf(TRACE.event(step)))
        .isEqualTo(line);
  }

  @Test
  void findsStepsThatTheTranscriptLacks() {
    assertThat(TRACE.event(Anchor.find(TRACE, "line 11")))
        .isEqualTo(new Statement(new Place("tasks.js", 11)));
    assertThat(TRACE.time(Anchor.find(TRACE, "leave again @2"))).isGreaterThan(12.6);
    assertThat(TRACE.event(Anchor.find(TRACE, "enter workLoop")))
        .isEqualTo(new Entered(Callee.scheduler("workLoop"), false));
    assertThat(Anchor.find(TRACE, "start +3")).isEqualTo(3);
    assertThat(Anchor.find(TRACE, "end +3")).isEqualTo(TRACE.size() - 1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"6.333", "6.333ms", "6.333 ms", "0.006333s"})
  void aTimeNamesItsLastStepOrItsFirst(String time) {
    int last = Anchor.find(TRACE, time);
    int first = Anchor.findStart(TRACE, time);
    assertThat(Stream.of(first - 1, first, last, last + 1).map(at -> Millis.brief(TRACE.time(at))))
        .containsExactly("6", "6.333", "6.333", "12.333");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "yield #7 | Steps of that kind include `yield #20`, `yield #2`.",
        "commit | \"commit\" never happens in this run.",
        "yield @3 | \"yield\" has no occurrence 3: the last is number 2.",
        "run #1 > yield | \"yield\" does not happen after the step at 103.667 ms.",
        "104 | There is no step at 104 ms: the run ends at 103.667 ms.",
        "yeild #2 | \"yeild\" names no kind of step.",
        "'' | \"\" names no kind of step."
      })
  void saysWhyNothingIsFound(String anchor, String message) {
    assertThatThrownBy(() -> Anchor.find(TRACE, anchor))
        .isInstanceOf(StoryException.class)
        .hasMessageContaining(message);
  }

  @Test
  void everyStepHasADescriptionThatFindsIt() {
    for (int step = 0; step < TRACE.size(); step++) {
      String anchor = Anchor.describe(TRACE, step);
      assertThat(Anchor.find(TRACE, anchor)).as(anchor).isEqualTo(step);
    }
    assertThat(Anchor.describe(TRACE, Anchor.find(TRACE, "run #2 @2"))).isEqualTo("run #2 @2");
  }
}
