package dev.fiberscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportCommandTest {
  private static final String SLOW =
      "export default function Slow() {\n  sim.work(80); // \u001b[2J\n  return <p />;\n}";

  @TempDir Path folder;
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  private int report(String program, String... options) throws IOException {
    Files.writeString(folder.resolve("App.jsx"), program);
    return Main.execute(
        new PrintWriter(out),
        new PrintWriter(err),
        Stream.concat(Stream.of("report", folder.toString(), "--lang", "en"), Stream.of(options))
            .toArray(String[]::new));
  }

  @Test
  void aFindingStartsALineWithItsIdAndFailsOnlyWhenAskedTo() throws IOException {
    assertThat(report(SLOW, "--fail-on", "remount,wasted-render")).isZero();
    assertThat(out.toString())
        .startsWith("long-task  Slow: ")
        .contains("App.jsx:2", "Cure: ", "cpu laptop")
        .doesNotContain("\u001b");
  }

  @Test
  void jsonHasTheNumbersAndThePlace() throws IOException {
    assertThat(report(SLOW, "--json", "--fail-on", "long-task")).isOne();
    JsonNode finding = new JsonMapper().readTree(out.toString()).at("/findings/0");
    assertThat(
            Stream.of("/id", "/component", "/millis", "/lines/0/line")
                .map(path -> finding.at(path).asText()))
        .containsExactly("long-task", "Slow", "80.0", "2");
  }

  @Test
  void aProgramThatDoesNotRunIsNotCalledHealthy() throws IOException {
    assertThat(report("export default function App( {")).isOne();
    assertThat(out.toString()).isEmpty();
    assertThat(err.toString()).contains("App.jsx:1:");
  }

  @Test
  void aMisspeltIdIsRefused() throws IOException {
    assertThat(report(SLOW, "--fail-on", "longtask")).isEqualTo(2);
    assertThat(err.toString()).contains("longtask", "long-task");
  }
}
