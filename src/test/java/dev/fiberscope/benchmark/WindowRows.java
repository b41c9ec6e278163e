package dev.fiberscope.benchmark;

import dev.fiberscope.benchmark.TimedWindow.Frames;
import dev.fiberscope.story.findings.Findings;
import dev.fiberscope.story.lesson.Course;
import dev.fiberscope.trace.state.Replay;
import dev.fiberscope.ui.playback.Playback;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What a person waits for in an open window. */
record WindowRows(Report report, TimedWindow window, double nodeMillis) {
  /** The time between two keys of someone who types fast. */
  private static final int KEY_MILLIS = 150;

  /** What an edit costs in time and in memory. */
  private record Cost(double millis, double megabytes) {}

  void edits() throws Exception {
    window.openNew();
    double puzzle = Samples.of(40, () -> typed(Workloads.puzzle())).median();
    report.atMost(
        "Edit to playable trace, six-line puzzle",
        puzzle,
        35,
        "ms",
        "bare `node` takes "
            + Report.amount(nodeMillis, "ms")
            + ", "
            + Report.amount(nodeMillis / puzzle, "×")
            + " as long");
    String thens = Workloads.thens(999);
    report.atMost(
        "The same, 1,000 `then` statements",
        Samples.of(20, () -> typed(thens + Workloads.thens(1))).median(),
        120,
        "ms",
        "");

    Map<String, Double> lessons = new HashMap<>();
    for (String id : Course.ids()) {
      window.open(id);
      String text = TimedWindow.get(() -> window.session().document().text().getValue());
      lessons.put(id, Samples.of(5, () -> typed(text + "\n// " + System.nanoTime())).median());
    }
    var slowest = Collections.max(lessons.entrySet(), Map.Entry.comparingByValue());
    var all = new Samples();
    lessons.values().forEach(all::add);
    report.atMost(
        "The same, the slowest lesson",
        slowest.getValue(),
        150,
        "ms",
        "`" + slowest.getKey() + "`; the median lesson takes " + Report.amount(all.median(), "ms"));
  }

  void loop(double bareMillis) throws Exception {
    window.openNew();
    double millis = Samples.of(7, () -> typed(Workloads.loop())).median();
    report.atMost(
        "A loop that calls functions and touches objects, against bare GraalJS",
        millis / bareMillis,
        1.3,
        "×",
        Report.amount(millis, "ms") + " against " + Report.amount(bareMillis, "ms"));
  }

  void largePrograms() throws Exception {
    window.openNew();
    growth(
        "10,000 components in a transition, as a list",
        10_000,
        count -> Workloads.components(count, count));
    growth(
        "10,000 components in a transition, as a tree",
        10_000,
        count -> Workloads.components(count, 3));
    growth("100,000 Scheduler tasks", 100_000, Workloads::tasks);
  }

  void longTraces() throws Exception {
    window.openNew();
    longTrace("tasks", Workloads.tasks(50_000));
    longTrace("fibers", Workloads.components(40_000, 6));
  }

  void lessonPlayback() {
    Playback playback = window.session().playback();
    for (String id : List.of("time-slicing", "min-heap")) {
      window.open(id);
      frames(
          "Playing `" + id + "`",
          window.film(
              400,
              () -> {
                if (!playback.playing().getValue()) {
                  playback.play();
                }
              }));
    }
  }

  void rest() throws Exception {
    window.open("time-slicing");
    String text = TimedWindow.get(() -> window.session().document().text().getValue());
    Callable<Double> edit = () -> window.edit(text + "\n// " + System.nanoTime());
    Samples.of(100, edit);
    double before = Samples.liveMegabytes();
    Samples.of(500, edit);
    double growth = Samples.liveMegabytes() - before;
    report.atMost(
        "Growth of the window's heap over 500 edits",
        growth,
        3,
        "MB",
        "from " + Report.amount(before, "MB"));

    Thread.sleep(Duration.ofSeconds(10));
    double busy = cpuMillis();
    double waited = Samples.millis(() -> Thread.sleep(Duration.ofSeconds(10)));
    report.atMost(
        "CPU of a paused window and its worker",
        100 * (cpuMillis() - busy) / waited,
        1,
        "%",
        "of one core");
  }

  private void growth(String what, int size, IntFunction<String> program) throws Exception {
    Cost large = cost(() -> program.apply(size));
    Cost small = cost(() -> program.apply(size / 10));
    report.atMost(what, large.millis, 2000, "ms", Report.amount(large.megabytes, "MB"));
    double time = large.millis / small.millis;
    double memory = large.megabytes / small.megabytes;
    report.atMost(
        "… against a tenth as many",
        Math.max(time, memory),
        12,
        "×",
        Report.amount(time, "×") + " the time, " + Report.amount(memory, "×") + " the memory");
  }

  private Cost cost(Supplier<String> program) throws Exception {
    double millis = Samples.of(3, () -> typed(program.get())).median();
    return new Cost(millis, heldBy(program.get()));
  }

  /** The memory that the window holds for a program's run, which is left on screen. */
  private double heldBy(String program) throws InterruptedException {
    typed(Workloads.puzzle());
    Thread.sleep(500);
    double before = Samples.liveMegabytes();
    typed(program);
    Thread.sleep(500);
    return Samples.liveMegabytes() - before;
  }

  private void longTrace(String shape, String program) throws Exception {
    double megabytes = heldBy(program);
    Replay replay = window.prepared().replay();
    int steps = replay.trace().size();
    String size = Report.amount(steps, "steps");
    report.atMost(
        "Memory for each million steps of " + shape, megabytes * 1e6 / steps, 300, "MB", size);
    report.atMost(
        "Findings for a million of those steps",
        Samples.of(3, () -> Samples.millis(() -> Findings.of(replay.trace()))).median()
            * 1e6
            / steps,
        500,
        "ms",
        "");

    var random = new Random();
    var seeks = new Samples();
    for (int step : random.ints(1000, 1, steps).toArray()) {
      seeks.add(Samples.millis(() -> replay.at(step)));
      seeks.add(Samples.millis(() -> replay.at(step - 1)));
    }
    report.atMost("A seek or a step back in it, p99", seeks.percentile(99), 8, "ms", "");
    Playback playback = window.session().playback();
    frames(
        "Scrubbing it",
        window.film(
            400, () -> playback.seek((playback.step() + random.nextInt(1, steps / 100)) % steps)));
  }

  private void frames(String what, Frames frames) {
    report.atMost(
        what + ": update and layout, p95",
        frames.work().percentile(95),
        4,
        "ms",
        "median " + Report.amount(frames.work().median(), "ms"));
    report.atLeast(
        what + ": frames that move",
        1000 / frames.intervals().mean(),
        58,
        "a second",
        "the display allows about 60");
  }

  private double typed(String text) throws InterruptedException {
    Thread.sleep(KEY_MILLIS);
    return window.edit(text);
  }

  private static double cpuMillis() {
    return Stream.concat(Stream.of(ProcessHandle.current()), ProcessHandle.current().descendants())
        .mapToLong(process -> process.info().totalCpuDuration().orElseThrow().toMillis())
        .sum();
  }
}
