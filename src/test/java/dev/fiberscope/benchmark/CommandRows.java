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

  void launch() throws Exception {
    String java = Path.of(System.getenv("JAVA_HOME"), "bin", "java").toString();
    Path program = scratch.resolve("own.jsx");
    var empty = new Samples();
    var lesson = new Samples();
    var own = new Samples();
    for (int round = 0; round < 11; round++) {
      empty.add(
          untilOutline(
              java,
              "-cp",
              System.getProperty("java.class.path"),
              EmptyWindow.class.getName(),
              OUTLINE.toString()));
      lesson.add(untilOutline(application.toString()));
      own.add(
          untilOutline(
              application.toString(),
              Files.writeString(program, Workloads.components(20, 3)).toString()));
    }
    report.measured(
        "Launch to the opening lesson, against an empty JavaFX window",
        Report.amount(lesson.median() / empty.median(), "×"),
        "%s against %s; a JSX file of one's own takes %s"
            .formatted(
                Report.amount(lesson.median(), "ms"),
                Report.amount(empty.median(), "ms"),
                Report.amount(own.median(), "ms")));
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
        "Export of the opening lesson at 1080p30, against its length",
        length / seconds,
        2,
        "×",
        Report.amount(length, "s") + " of video in " + Report.amount(seconds, "s"));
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
