package dev.fiberscope.export.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fiberscope.export.Samples;
import dev.fiberscope.export.film.FilmRun;
import dev.fiberscope.picture.view.PreparedRun;
import dev.fiberscope.simulation.Run;
import dev.fiberscope.simulation.Runs;
import dev.fiberscope.story.Language;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TraceEventFileTest {
  @TempDir Path folder;

  @Test
  void tasksAreSlicesInMicrosecondsJoinedFromYieldToResume() throws IOException {
    List<JsonNode> events = eventsOf(Samples.PROGRAM);
    int thread =
        events.stream()
            .filter(event -> event.at("/args/name").asText().equals("Scheduler tasks"))
            .findFirst()
            .orElseThrow()
            .get("tid")
            .asInt();

    assertThat(
            events.stream()
                .filter(event -> event.get("tid").asInt() == thread && !phase(event).equals("M"))
                .map(event -> phase(event) + " " + event.get("ts")))
        .containsExactly(
            "B 0.001", "s 6000", "E 6000", "B 6000", "f 6000", "s 12000", "E 12000", "B 12000",
            "f 12000", "E 18000", "B 18000", "E 18000");
    assertThat(values(events, "s", "/id"))
        .doesNotHaveDuplicates()
        .isEqualTo(values(events, "f", "/id"));
    assertThat(values(events, "B", "/name")).contains("#1 Normal slow", "workLoop", "slow");
    assertThat(values(events, "C", "/args/size")).containsExactly("1", "1", "0", "2", "1", "0");
    assertThat(values(events, "I", "/name")).containsExactly("log <b>\"low\"</b> --> \u001b");
  }

  @Test
  void slicesNestOnEveryThreadEvenWhenARunIsCutShort() throws IOException {
    Run endless =
        Runs.run(
            "endless.js",
            "// @max-steps 200\nfunction spin() { Promise.resolve().then(spin); }\nspin();");
    assertThat(endless.error().isLimit()).isTrue();
    List<JsonNode> events =
        eventsOf(
            Samples.PROGRAM, new FilmRun(endless, new PreparedRun(endless.trace()), List.of()));

    Map<String, Deque<JsonNode>> open = new HashMap<>();
    for (JsonNode event : events) {
      Deque<JsonNode> stack =
          open.computeIfAbsent(event.get("pid") + "/" + event.get("tid"), _ -> new ArrayDeque<>());
      if (phase(event).equals("B")) {
        stack.push(event);
      } else if (phase(event).equals("E")) {
        assertThat(event.get("ts").asDouble())
            .isGreaterThanOrEqualTo(stack.element().get("ts").asDouble());
        assertThat(event.get("name").asText()).isEqualTo(stack.pop().get("name").asText());
      }
    }
    assertThat(open.values()).allMatch(Deque::isEmpty);
    assertThat(values(events, "M", "/args/name")).contains("slices.js", "endless.js");
  }

  private List<JsonNode> eventsOf(FilmRun... filmRuns) throws IOException {
    Path file = folder.resolve("trace.json");
    TraceEventFile.write(List.of(filmRuns), Language.EN, file);
    return new ObjectMapper().readTree(file.toFile()).get("traceEvents").valueStream().toList();
  }

  private static List<String> values(List<JsonNode> events, String phase, String pointer) {
    return events.stream()
        .filter(event -> phase(event).equals(phase))
        .map(event -> event.at(pointer).asText())
        .toList();
  }

  private static String phase(JsonNode event) {
    return event.get("ph").asText();
  }
}
