package dev.fiberscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.story.lesson.Course;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LessonsCommandTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @ParameterizedTest
  @CsvSource({"en, How the Scheduler", "ko, 스케줄러가"})
  void listsOneLessonALineWithItsIdFirst(String language, String summary) {
    assertThat(execute("lessons", "--lang", language)).isZero();
    assertThat(out.toString().lines().map(line -> line.split(" ", 2)[0]))
        .containsExactlyElementsOf(
            Stream.concat(Course.ids().stream(), Stream.of(Course.TALK)).toList());
    assertThat(out.toString()).containsPattern("(?m)^min-heap +" + summary);
  }

  @Test
  void runTakesAnIdOrALessonFileAndGoesOnPastAFaultyOne(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("a.js"), "console.log(typeof process);");
    String head = "# A\n- format: 1\n- program: a.js\n- settings: ";
    String sound = Files.writeString(folder.resolve("a.md"), head + "host node").toString();
    String faulty = Files.writeString(folder.resolve("b.md"), head + "react 17").toString();

    assertThat(execute("run", "--lang", "en", "--max-seconds", "300", "call-stack", faulty, sound))
        .isOne();
    assertThat(out.toString().lines())
        .containsExactly("40.000 log result 25", "40.000 log timer", "0.000 log object");
    assertThat(err.toString()).contains("sets \"react\" to \"17\", but it takes 18.3");
  }

  @Test
  void aLessonsProgramMayBeAFolderThatStillReachesNothingOutside(@TempDir Path project)
      throws IOException {
    Path sources = Files.createDirectories(project.resolve("talk/app/src"));
    Files.writeString(project.resolve("package.json"), "{}");
    Files.writeString(project.resolve("private.js"), "");
    Files.writeString(
        sources.resolve("main.js"), "console.log('in'); import('../../../private.js');");
    Path lesson =
        Files.writeString(project.resolve("talk/a.md"), "# A\n- format: 1\n- program: app");

    assertThat(execute("run", "--lang", "en", "--max-seconds", "300", lesson.toString())).isOne();
    assertThat(out.toString().lines()).containsExactly("0.000 log in");
    assertThat(err.toString()).contains("private.js is outside the project");
  }

  private int execute(String... arguments) {
    return Main.execute(new PrintWriter(out), new PrintWriter(err), arguments);
  }
}
