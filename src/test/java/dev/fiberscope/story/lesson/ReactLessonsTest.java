package dev.fiberscope.story.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.simulation.Program;
import dev.fiberscope.simulation.Runs;
import dev.fiberscope.simulation.Setting;
import dev.fiberscope.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds what the lessons say of React's versions to what those do. */
class ReactLessonsTest {
  @ParameterizedTest
  @CsvSource({
    "sync-or-concurrent.md, sync-or-concurrent-transition.jsx",
    "deferred-value.md, deferred-value.jsx"
  })
  void eachKeyGetsANewTaskAndOnlyReact18CancelsTheOld(String lesson, String program)
      throws IOException {
    List<String> oneForEachKey =
        List.of("schedule #2 Normal", "schedule #3 Normal", "schedule #4 Normal");

    assertThat(logs(program, "18.3")).containsAll(oneForEachKey).contains("cancel #2", "cancel #3");
    assertThat(logs(program, "19.3"))
        .containsAll(oneForEachKey)
        .noneMatch(line -> line.startsWith("cancel"));
    assertThat(read(lesson)).contains("Both schedule a new task after each key", "18.3 cancels");
  }

  @Test
  void theSchedulersFramesThatARealStackLacksAreSaidToBeInlined() throws IOException {
    assertThat(Files.readString(Path.of("src/test/resources/stacks/19.3.txt")))
        .doesNotContain("flushWork ", "workLoop ");
    assertThat(read("host-callback.md")).contains("React 19.3 inline both");
  }

  private static List<String> logs(String program, String version) throws IOException {
    return Runs.logs(
        Simulation.run(
            Program.of(program, read(program)), Runs.PATIENT.with(Setting.REACT, version)));
  }

  private static String read(String name) throws IOException {
    return Files.readString(Path.of("src/main/resources/dev/fiberscope/lessons", name));
  }
}
