package dev.fiberscope.benchmark;

import dev.fiberscope.picture.draw.Ink;
import dev.fiberscope.picture.draw.Theme;
import dev.fiberscope.story.lesson.Course;
import dev.fiberscope.ui.paint.MarkPainter;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.paint.Color;

/** What a person waits for when the packaged application starts. */
record CommandRows(Report report, Path application, Path scratch) {
  /** The playhead, which is on screen only once there is a run. */
  private static final Color OUTLINE = MarkPainter.colourOf(Theme.DARK.colour(Ink.SPOTLIGHT));

  double node() throws Exception {
    Path puzzle = Files.writeString(scratch.resolve("puzzle.js"), Workloads.puzzle());
    return Samples.of(9, () -> timed("node", puzzle.toString())).median();
  }

  double bareLoop() throws Exception {
    Path loop = Files.writeString(scratch.resolve("loop.js"), Workloads.loop());
    Process engine =
        new ProcessBuilder(plainJava(BareEngine.class, loop.toString()))
            .redirectError(Redirect.DISCARD)
            .start();
    return Double.parseDouble(engine.inputReader().readLine());
  }

  void launch() throws Exception {
    Path program = scratch.resolve("own.jsx");
    var empty = new Samples();
    var own = new Samples();
    for (int round = 0; round < 7; round++) {
      empty.add(untilOutline(plainJava(EmptyWindow.class, OUTLINE.toString())));
      own.add(
          untilOutline(
              application.toString(),
              Files.writeString(program, Workloads.components(20, 3)).toString()));
    }
    report.atMost(
        "Launch to one's own file, playable",
        own.median(),
        1200,
        "ms",
        "an empty JavaFX window takes " + Report.amount(empty.median(), "ms"));
    String project = Projects.app(scratch.resolve("packages"), 100).toString();
    report.atMost(
        "Launch to a project of 100 files with packages",
        Samples.of(3, () -> untilOutline(application.toString(), project)).median(),
        3000,
        "ms",
        "");
  }

  void coldRun() throws Exception {
    Path program = scratch.resolve("tree.jsx");
    Samples runs =
        Samples.of(
            5,
            () ->
                timed(
                    application.toString(),
                    "run",
                    Files.writeString(program, Workloads.components(20, 3)).toString()));
    report.atMost("`fiberscope run`, cold, JSX", runs.median(), 2000, "ms", "");
  }

  void export() throws Exception {
    String video = scratch.resolve("lesson.mp4").toString();
    double seconds = timed(application.toString(), "export", Course.OPENING, "-o", video) / 1000;
    Process probe =
        new ProcessBuilder(
                "ffprobe",
                "-v",
                "error",
                "-show_entries",
                "format=duration",
                "-of",
                "csv=p=0",
                video)
            .start();
    double length = Double.parseDouble(probe.inputReader().readLine());
    report.atLeast(
        "MP4 of the tour at 1080p30, against its length",
        length / seconds,
        10,
        "×",
        Report.amount(length, "s") + " of video in " + Report.amount(seconds, "s"));
    for (String format : List.of("html", "pdf")) {
      String file = scratch.resolve("lesson." + format).toString();
      report.atMost(
          format.toUpperCase(Locale.ROOT) + " of the tour",
          Samples.of(3, () -> timed(application.toString(), "export", Course.OPENING, "-o", file))
                  .median()
              / 1000,
          3,
          "s",
          Report.amount(Files.size(Path.of(file)) / 1000.0, "KB"));
    }
    report.atMost(
        "The whole site",
        timed(application.toString(), "site", "-o", scratch.resolve("site").toString()) / 1000,
        60,
        "s",
        Course.ids().size() + " lessons");
  }

  private static String[] plainJava(Class<?> main, String argument) {
    String java = Path.of(System.getenv("JAVA_HOME"), "bin", "java").toString();
    return new String[] {
      java, "-cp", System.getProperty("java.class.path"), main.getName(), argument
    };
  }

  private double timed(String... command) throws Exception {
    return Samples.millis(
        () -> {
          if (start(command).waitFor() != 0) {
            throw new IOException("Failed: " + String.join(" ", command));
          }
        });
  }

  private double untilOutline(String... command) throws Exception {
    var screen = new ScreenFile(scratch);
    while (screen.shows(OUTLINE)) {
      Thread.sleep(5);
    }
    long start = System.nanoTime();
    Process process = start(command);
    try {
      while (!screen.shows(OUTLINE)) {
        if (!process.isAlive() || Samples.millisSince(start) > 60_000) {
          throw new IOException("Showed nothing: " + String.join(" ", command));
        }
        Thread.sleep(5);
      }
      return Samples.millisSince(start);
    } finally {
      List<ProcessHandle> family =
          Stream.concat(process.descendants(), Stream.of(process.toHandle())).toList();
      family.forEach(ProcessHandle::destroyForcibly);
      process.waitFor();
    }
  }

  /** Each start is a first one, with no settings. */
  private Process start(String... command) throws IOException {
    var builder =
        new ProcessBuilder(command)
            .redirectOutput(Redirect.DISCARD)
            .redirectError(Redirect.DISCARD);
    builder
        .environment()
        .put("FIBERSCOPE_HOME", Files.createTempDirectory(scratch, "home").toString());
    return builder.start();
  }
}
