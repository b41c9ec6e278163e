package dev.fiberscope.simulation;

import static dev.fiberscope.simulation.Runs.PATIENT;
import static dev.fiberscope.simulation.Runs.logs;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.story.lesson.Course;
import dev.fiberscope.story.lesson.RunSpec;
import dev.fiberscope.ui.lesson.RunSpecs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A run that was made in advance stands in for a live one only where the two are the same. */
class ReadyRunsTest {
  private static final Program PROGRAM = Program.of("a.js", "console.log('Aa')");

  @TempDir private Path folder;

  static List<String> lessons() {
    return Course.ids();
  }

  @ParameterizedTest
  @MethodSource("lessons")
  void aLessonsReadyRunIsItsLiveRun(String id) throws IOException, RunErrorException {
    RunSpec take = Course.find(id).orElseThrow().runs().getFirst().spec();
    Program program = RunSpecs.program(take, PATIENT);
    Settings settings = PATIENT.over(RunSpecs.settings(take));
    keep(program, settings);

    assertThat(new ReadyRuns(folder).find(program, settings))
        .contains(Simulation.run(program, settings));
  }

  @Test
  void anotherTextNameOrSettingIsNotFound() throws IOException {
    keep(PROGRAM, PATIENT);
    var ready = new ReadyRuns(folder);

    assertThat(ready.find(PROGRAM, PATIENT)).isPresent();
    // This text has the same hash code, and so the same file.
    assertThat(ready.find(PROGRAM.withText("console.log('BB')"), PATIENT)).isEmpty();
    assertThat(ready.find(Program.of("a.ts", PROGRAM.text()), PATIENT)).isEmpty();
    assertThat(ready.find(PROGRAM, PATIENT.with(Setting.HOST, "node"))).isEmpty();
    assertThat(ready.find(new Program("a.js", PROGRAM.text(), folder), PATIENT)).isEmpty();
  }

  @Test
  void aRunThatCouldTurnOutOtherwiseIsNotKept() throws IOException {
    keep(new Program("a.js", PROGRAM.text(), folder), PATIENT);
    keep(PROGRAM.withText("for (;;) console.log(1)"), PATIENT.with(Setting.MAX_STEPS, "1000"));

    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aFileThatIsCutShortIsNotFound() throws IOException {
    keep(PROGRAM, PATIENT);
    try (Stream<Path> files = Files.list(folder)) {
      Path file = files.findFirst().orElseThrow();
      byte[] whole = Files.readAllBytes(file);
      for (int length = 0; length < whole.length; length++) {
        Files.write(file, Arrays.copyOf(whole, length));
        assertThat(new ReadyRuns(folder).find(PROGRAM, PATIENT)).as("%d bytes", length).isEmpty();
      }
    }
  }

  @Test
  void aSimulatorGivesTheReadyRunAndRunsAnyOther() throws IOException {
    keep(PROGRAM, PATIENT);
    var ready = new ReadyRuns(folder);
    try (var simulator = new Simulator(false, ready)) {
      assertThat(simulator.run(PROGRAM, PATIENT).join())
          .isSameAs(ready.find(PROGRAM, PATIENT).orElseThrow());
      assertThat(logs(simulator.run(PROGRAM.withText("console.log(2)"), PATIENT).join()))
          .containsExactly("2");
    }
  }

  private void keep(Program program, Settings settings) throws IOException {
    new ReadyRuns(folder).keep(Simulation.run(program, settings), settings);
  }
}
