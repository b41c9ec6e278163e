package dev.fiberscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.export.Decoded;
import dev.fiberscope.export.Samples;
import dev.fiberscope.export.video.FrameSize;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportCommandTest {
  @TempDir Path folder;

  private final StringWriter said = new StringWriter();

  @Test
  void writesTheStillOfAProgram() throws Exception {
    Path program = Files.writeString(folder.resolve("my program.js"), Samples.SOURCE);

    assertThat(
            export(
                program.toString(),
                "a.PNG",
                "--at",
                "yield #1",
                "--size",
                "641x361",
                "--theme",
                "light"))
        .isZero();
    Decoded still = Decoded.png(folder.resolve("a.PNG"));
    assertThat(still.size()).isEqualTo(new FrameSize(641, 361));
    assertThat(still.frames().getFirst()[0] & 0xff).isGreaterThan(200);
    assertThat(said.toString()).contains("Wrote " + folder.resolve("a.PNG"));
  }

  @Test
  void writesNothingForAProgramThatCannotRun() throws Exception {
    Path program =
        Files.writeString(folder.resolve("bad.js"), "console.log(1);\nrequire('left-pad');");

    assertThat(export(program.toString(), "a.mp4")).isEqualTo(1);
    assertThat(said.toString()).contains("bad.js:2:", "left-pad");
    assertThat(Samples.namesIn(folder)).containsExactly("bad.js");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.mp4  | --size 1921x1081          | Try 1920x1080
          a.gif  | --size 0x0                | from 240 to 4096
          a.png  | --size 999999999x99999999 | at most 4K
          a.mp4  | --size large              | square
          a.avi  | --fps 30                  | End it in .mp4
          a.mp4  | --fps 0                   | from 1 to 120
          a.gif  | --fps 60                  | from 1 to 50
          a.mp4  | --speed NaN               | from 0.1 to 20
          a.mp4  | --panels stack,heap       | task-queue
          a.mp4  | --at 5                    | exported as .png
          a.mp4  | --sequence                | exported as .png
          a.png  | --from 5                  | --sequence
          a.png  | --fraction 2              | from 0 to 1
          a.vtt  | --per-chapter             | .mp4 or .gif
          a.json | --to 5                    | whole run
          a.html | --at 5                    | .png, .svg or .pdf
          a.html | --notes                   | Only a .pdf
          a.svg  | --from 5                  | chosen with --at
          a.pdf  | --at 5 --to 6             | leave out --from
          """)
  void refusesWhatCannotBeDoneBeforeRunningAnything(String name, String flags, String advice)
      throws Exception {
    assertThat(export("unread.js", name, flags.split(" "))).isEqualTo(2);
    assertThat(said.toString()).contains(advice);
    assertThat(Samples.namesIn(folder)).isEmpty();
  }

  private int export(String subject, String name, String... flags) {
    List<String> line =
        List.of(
            "export",
            subject,
            "-o",
            folder.resolve(name).toString(),
            "--lang",
            "en",
            "--max-seconds",
            "300");
    var writer = new PrintWriter(said);
    return Main.execute(
        writer, writer, Stream.concat(line.stream(), Stream.of(flags)).toArray(String[]::new));
  }
}
