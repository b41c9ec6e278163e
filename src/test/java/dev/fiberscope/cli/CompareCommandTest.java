package dev.fiberscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompareCommandTest {
  @TempDir Path folder;
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @Test
  void printsThePartingAndTheTableWithNoEscapeSequence() throws IOException {
    assertThat(
            compare(
                "console.log('\\x1b[2J');",
                "console.log('\\x1b[2J'); setTimeout(() => console.log('\\x1b[1m'), 5);"))
        .isZero();
    assertThat(out.toString())
        .contains("They part at 5 ms", "A  (no more lines)", "B  5.000 log", "Worst input delay")
        .doesNotContain("\u001b");
  }

  @Test
  void aProgramThatCannotRunIsNamedAndNothingIsCompared() throws IOException {
    assertThat(compare("console.log(1);", "\nconst = 1;")).isEqualTo(1);
    assertThat(out.toString()).isEmpty();
    assertThat(err.toString()).contains("b.jsx:2:");
  }

  @Test
  void anExportShowsASecondRunAndRefusesASettingThatDoesNotExist() throws IOException {
    Path program =
        Files.writeString(folder.resolve("a.js"), "setTimeout(() => console.log('late'), 5);");
    Path trace = folder.resolve("both.json");
    assertThat(run("export", program.toString(), "-o", trace.toString(), "--versus", "slicing=of"))
        .isEqualTo(1);
    assertThat(err.toString()).contains("on | off");
    assertThat(run("export", program.toString(), "-o", trace.toString(), "--versus", "cpu=phone"))
        .isZero();
    assertThat(Files.readString(trace)).contains("laptop CPU", "phone CPU");
  }

  @Test
  void aMissingElementDoesNotHideTheErrorThatCausedIt() throws IOException {
    String sound =
        """
        export default function App() {
          return <button>{1}</button>;
        }
        sim.click('button', 50);
        """;
    assertThat(compare(sound, sound.replace("{1}", "{typo}"))).isEqualTo(1);
    assertThat(err.toString())
        .contains("b.jsx:2:", "ReferenceError: typo is not defined", "button");
  }

  @Test
  void aRunThatThrewIsSaidToHave() throws IOException {
    compare("sim.work(50);", "typo; sim.work(50);");
    assertThat(out.toString()).contains("B threw ReferenceError: typo is not defined");
  }

  private int run(String... arguments) {
    String[] line =
        Stream.concat(Stream.of(arguments), Stream.of("--lang=en", "--max-seconds=300"))
            .toArray(String[]::new);
    return Main.execute(new PrintWriter(out), new PrintWriter(err), line);
  }

  private int compare(String first, String second) throws IOException {
    return run(
        "compare",
        Files.writeString(folder.resolve("a.jsx"), first).toString(),
        Files.writeString(folder.resolve("b.jsx"), second).toString());
  }
}
