package dev.fiberscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.simulation.Setting;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunCommandTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @TempDir Path folder;

  @Test
  void printsTranscriptsAndKeepsEscapeSequencesFromTheTerminal() throws IOException {
    String logs = file("my logs.js", "console.log('\\x1b[2Ja\\r\\nb\\u009b'); throw 'x'");
    String loop = file("loop.js", "// @cpu phone\nfor (let i = 0; i < 1e6; i++); console.log('한')");

    assertThat(execute("run", "--cpu", "free", "--max-seconds", "300", logs, loop)).isZero();
    assertThat(out).hasToString("0.000 log \\x1b[2Ja\\x0d\\nb\\x9b\n0.000 error x\n0.000 log 한\n");
    assertThat(err).hasToString("");
  }

  @Test
  void oneFailingFileDoesNotStopTheRestAndKeepsItsTranscript() throws IOException {
    Path results = folder.resolve("out/new");
    String stops = file("stops.js", "console.log(1);\nrequire('\\x1b[2J');");
    String missing = folder.resolve("missing.js").toString();
    String good = file("good.jsx", "console.log(2)");
    String twin = file("good.js", "console.log(3)");

    assertThat(
            execute(
                "run",
                "--lang=en",
                "--max-seconds=300",
                "--out=" + results,
                stops,
                missing,
                good,
                twin,
                "timers"))
        .isOne();
    assertThat(results.resolve("stops.txt")).hasContent("0.000 log 1\n");
    assertThat(results.resolve("good.txt")).hasContent("0.000 log 2\n");
    assertThat(results.resolve("timers.txt")).content().contains(" log ");
    assertThat(out).hasToString("");
    assertThat(err.toString().lines())
        .satisfiesExactly(
            line -> assertThat(line).startsWith(stops + ":2:1: There is no file \\x1b[2J"),
            line -> assertThat(line).isEqualTo(missing + ":1:1: There is no such file or lesson."),
            line -> assertThat(line).startsWith(twin + ": its transcript would overwrite"));
  }

  @Test
  void aWrongCommandLineExitsWithTwo() {
    assertThat(execute("run", "--react", "17", "a.js")).isEqualTo(2);
    assertThat(err.toString()).contains("--react", "18.3 | 19.0-rc | 19.3");
    assertThat(execute("run")).isEqualTo(2);
  }

  @Test
  void helpHasExamplesAndEveryDefaultInBothLanguages() {
    assertThat(execute("--lang", "en", "--help")).isZero();
    assertThat(out.toString()).contains("Examples:", "fiberscope run my.jsx", "Exit codes");

    for (String language : new String[] {"en", "ko"}) {
      out.getBuffer().setLength(0);
      assertThat(execute("run", "--lang", language, "--help")).isZero();
      for (Setting setting : Setting.values()) {
        assertThat(out.toString()).contains("--" + setting.id(), setting.defaultValue());
      }
    }
    assertThat(out.toString()).contains("종료 코드");
  }

  private String file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text).toString();
  }

  private int execute(String... arguments) {
    return Main.execute(new PrintWriter(out), new PrintWriter(err), arguments);
  }
}
