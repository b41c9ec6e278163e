package dev.fiberscope.fidelity;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Asks the recorder what real React, Chromium or Node does with a program. */
final class Recordings implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Process recorder;
  private final BufferedReader answers;
  private final Writer requests;

  Recordings() throws IOException {
    recorder =
        new ProcessBuilder("node", "src/test/recorder/serve.js")
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    answers = recorder.inputReader(StandardCharsets.UTF_8);
    requests = recorder.outputWriter(StandardCharsets.UTF_8);
  }

  /** The program's lines, or nothing if it cannot be recorded, as when it never ends. */
  Optional<List<String>> of(Path file, String version) throws IOException {
    return ask(Map.of("file", file.toString(), "version", version));
  }

  /** Its logs on Chromium's own loop and clock, or nothing if their order varies. */
  Optional<List<String>> onRealClock(Path file, String version, double millis) throws IOException {
    return ask(Map.of("file", file.toString(), "version", version, "realMillis", millis));
  }

  private Optional<List<String>> ask(Map<String, Object> request) throws IOException {
    requests.write(JSON.writeValueAsString(request) + "\n");
    requests.flush();
    String line = answers.readLine();
    if (line == null) {
      throw new IOException("The recorder has ended. Run npm install in src/test/recorder.");
    }
    JsonNode answer = JSON.readTree(line);
    if (answer.has("error")) {
      System.err.println(answer.get("error").asText().lines().findFirst().orElse(""));
    }
    return Optional.ofNullable(answer.get("output"))
        .map(output -> output.asText().lines().toList());
  }

  @Override
  public void close() throws IOException {
    requests.close();
    recorder.onExit().join();
  }
}
