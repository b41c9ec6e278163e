package dev.fiberscope.story.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.picture.panel.Pictures;
import dev.fiberscope.picture.view.PreparedRun;
import dev.fiberscope.picture.view.Versus;
import dev.fiberscope.simulation.Runs;
import dev.fiberscope.story.Language;
import java.util.List;
import org.junit.jupiter.api.Test;

class ComparisonReportTest {
  private static final String ROWS =
      "// @react 19.0-rc\n// @cpu free\n" + Pictures.ROWS.replace("COUNT", "20");

  @Test
  void tellsWhereTheRunsPartAndTheirMeasures() {
    assertThat(report(ROWS, "// @slicing off\n" + ROWS))
        .startsWith(
            "A a.jsx · time slicing on",
            "B b.jsx · time slicing off · not real React",
            "",
            "They part at 2006 ms. Lines that agree before it: 6.",
            "A 2006.000 yield #2")
        .anyMatch(line -> line.startsWith("B 2040.000 commit"))
        .endsWith(
            "Worst input delay 4 ms 32 ms",
            "Longest task 40 ms 40 ms",
            "Missed frames 2 4",
            "Discarded render time 12 ms 0 ms");
  }

  @Test
  void theSameLineAtAnotherTimeIsAParting() {
    assertThat(
            report("setTimeout(() => console.log(1), 7);", "setTimeout(() => console.log(1), 5);"))
        .containsSequence(
            "They part at 5 ms. Lines that agree before it: 0.", "A 7.000 log 1", "B 5.000 log 1");
  }

  @Test
  void microtasksCountTowardsTheTaskBeforeThem() {
    assertThat(
            report(
                "sim.work(10); queueMicrotask(() => sim.work(10));",
                "sim.work(10); setTimeout(() => sim.work(10));"))
        .contains("The transcripts are the same.", "Longest task 20 ms 10 ms", "Missed frames 1 0");
  }

  private static List<String> report(String first, String second) {
    PreparedRun prepared = Versus.prepared(Runs.run("a.jsx", first), Runs.run("b.jsx", second));
    PreparedRun.Versus versus = prepared.versus().orElseThrow();
    return ComparisonReport.of(
            versus.comparison(), prepared.trace(), versus.other().trace(), Language.EN)
        .stream()
        .map(line -> line.replaceAll(" +", " ").strip())
        .toList();
  }
}
