package dev.fiberscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.export.Talks;
import dev.fiberscope.story.lesson.Course;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
  @TempDir Path folder;
  private final StringWriter said = new StringWriter();

  @Test
  void theExampleTalkHasNoFaults() {
    assertThat(check(Course.TALK)).as(said::toString).isZero();
    assertThat(said.toString()).contains("no faults");
  }

  @Test
  void reportsEveryFaultWithItsLineAndExitsWith1() throws IOException {
    Files.writeString(folder.resolve("bad.wav"), "not audio");
    Path talk =
        new Talks(folder)
            .write(
                """
                ## Lost
                - at: log three
                ## Asks
                - at: start
                - measure: count yield
                - [x] 1
                - [ ] 2
                ## Answers
                - at: end
                - audio: bad.wav
                ## Too long in Korean

                Short.
                ko:\
                """
                    + " 글자".repeat(900));

    assertThat(check(talk.toString())).isOne();
    assertThat(said.toString().lines().map(line -> line.split(" ", 2)[0]))
        .containsExactly("t.md:5:", "t.md:7:", "t.md:14:", "t.md:17:");
  }

  @Test
  void slidesNeedNoProgramAndABrokenOneIsReportedOnce() throws IOException {
    var talks = new Talks(folder);
    assertThat(check(talks.writeWhole("# T\n- format: 2\n## A\nWords").toString()))
        .as(said::toString)
        .isZero();

    Path talk = talks.write("## A\n- at: start\n## B\n- at: end");
    Files.writeString(folder.resolve("p.js"), "let (");

    assertThat(check(talk.toString())).isOne();
    assertThat(said.toString().lines().skip(1)).singleElement().asString().startsWith("p.js:1:");
  }

  private int check(String name) {
    var writer = new PrintWriter(said);
    return Main.execute(writer, writer, "check", name, "--lang", "en", "--max-seconds", "300");
  }
}
