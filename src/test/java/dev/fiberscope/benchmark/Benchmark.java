package dev.fiberscope.benchmark;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import javafx.application.Platform;

/**
 * Measures what a person waits for. {@code .ci/benchmark} runs it; docs/performance.md explains.
 */
public final class Benchmark {
  private Benchmark() {}

  /**
   * Takes the packaged application, a folder to work in, which holds the X screen, and the names of
   * the parts to run, if not all.
   */
  public static void main(String[] arguments) throws Exception {
    List<String> parts = List.of(arguments).subList(2, arguments.length);
    Path scratch = Path.of(arguments[1]);
    var report = new Report();
    var commands = new CommandRows(report, Path.of(arguments[0]), scratch);
    run(parts, "launch", commands::launch);
    run(parts, "run", commands::coldRun);
    run(parts, "export", commands::export);
    double node = commands.node();

    Platform.startup(() -> {});
    try (var window = new TimedWindow(scratch.resolve("home"))) {
      // A person reads the first lesson while the worker warms up.
      Thread.sleep(Duration.ofSeconds(15));
      var rows = new WindowRows(report, window, node);
      run(parts, "edit", rows::edits);
      run(parts, "project", new ProjectRows(report, window, scratch)::projects);
      run(parts, "loop", () -> rows.loop(commands.bareLoop()));
      run(parts, "play", rows::lessonPlayback);
      run(parts, "large", rows::largePrograms);
      run(parts, "long", rows::longTraces);
      run(parts, "live", new LiveRows(report, window)::keys);
      run(parts, "rest", rows::rest);
    } finally {
      Platform.exit();
    }
  }

  private static void run(List<String> wanted, String name, Samples.Work part) throws Exception {
    if (wanted.isEmpty() || wanted.contains(name)) {
      part.run();
    }
  }
}
