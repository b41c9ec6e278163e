package dev.fiberscope.story.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.picture.view.PreparedRun;
import dev.fiberscope.simulation.Program;
import dev.fiberscope.simulation.Runs;
import dev.fiberscope.simulation.Simulation;
import java.util.List;
import org.junit.jupiter.api.Test;

class ComparisonTest {
  @Test
  void aRunThatThrewDoesNotWin() {
    Comparison fair = Comparison.of(entrant("sim.work(50);"), entrant("sim.work(1);"));
    Comparison crashed = Comparison.of(entrant("sim.work(50);"), entrant("typo; sim.work(50);"));
    assertThat(fair.isBetter(fair.second(), Measure.LONGEST_TASK)).isTrue();
    assertThat(fair.isBetter(fair.first(), Measure.LONGEST_TASK)).isFalse();
    assertThat(crashed.isBetter(crashed.second(), Measure.LONGEST_TASK)).isFalse();
  }

  private static Comparison.Entrant entrant(String text) {
    var run = new PreparedRun(Simulation.run(Program.of("a.js", text), Runs.PATIENT).trace());
    return new Comparison.Entrant(run.replay(), run.timeline(), List.of());
  }
}
