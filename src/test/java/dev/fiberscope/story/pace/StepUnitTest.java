package dev.fiberscope.story.pace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.story.LessonRuns;
import dev.fiberscope.story.anchor.Anchor;
import dev.fiberscope.trace.Trace;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class StepUnitTest {
  private static final Trace TRACE = LessonRuns.traceOf("time-slicing");

  @ParameterizedTest
  @CsvSource({
    "STATEMENT, line 18, line 19",
    "EVENT, time-up, time-up +1",
    "UNIT_OF_WORK, begin Row, begin li",
    "TASK, run #3, run #4",
    "SLICE, run #6 > slice, run #6 > slice @2",
    "DISPLAY_FRAME, paint, paint @2"
  })
  void goesToTheNextOfItsKindAndBack(StepUnit unit, String here, String there) {
    int from = Anchor.find(TRACE, here);
    int to = Anchor.find(TRACE, there);
    assertThat(unit.next(TRACE, from)).isEqualTo(to);
    assertThat(unit.previous(TRACE, to)).isEqualTo(from);
  }

  @ParameterizedTest
  @EnumSource
  void stopsAtTheEndsOfTheRun(StepUnit unit) {
    int last = TRACE.size() - 1;
    assertThat(unit.next(TRACE, last - 1)).isEqualTo(last);
    assertThat(unit.next(TRACE, last)).isEqualTo(last);
    assertThat(unit.previous(TRACE, 0)).isZero();
    assertThat(unit.next(new Trace.Builder().build(), 0)).isZero();
  }
}
