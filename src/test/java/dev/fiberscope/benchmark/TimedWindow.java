package dev.fiberscope.benchmark;

import dev.fiberscope.simulation.Problem;
import dev.fiberscope.simulation.Settings;
import dev.fiberscope.simulation.Simulator;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.Moment;
import dev.fiberscope.ui.panel.Reel;
import dev.fiberscope.ui.session.Session;
import dev.fiberscope.ui.settings.Styling;
import dev.fiberscope.ui.settings.UserFolder;
import dev.fiberscope.ui.window.FileDialogs;
import dev.fiberscope.ui.window.MainWindow;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.stage.Stage;

/** The real window at 1920×1080, with a stopwatch on it. */
final class TimedWindow implements AutoCloseable {
  private final Simulator simulator = Simulator.forWindow();
  private final Stage stage;
  private final Session session;
  private CompletableFuture<Long> nextRun = new CompletableFuture<>();

  /** How long each frame's update and layout took, and how long it was until the next frame. */
  record Frames(Samples work, Samples intervals) {}

  TimedWindow(Path home) {
    simulator.startWorker();
    stage = get(Stage::new);
    session =
        get(
            () -> {
              Styling.prepare();
              var opened = new Session(simulator, new UserFolder(home), Settings.NONE, Language.EN);
              opened.library().start(List.of());
              new MainWindow(stage, opened, FileDialogs.ofSystem());
              opened
                  .run()
                  .footage()
                  .subscribe(
                      (_, footage) -> {
                        if (footage.run().trace().size() > 0) {
                          nextRun.complete(System.nanoTime());
                        }
                      });
              stage.setX(0);
              stage.setY(0);
              stage.setWidth(1920);
              stage.setHeight(1080);
              stage.show();
              return opened;
            });
  }

  Session session() {
    return session;
  }

  Reel reel() {
    return get(() -> session.run().footage().getValue().reel());
  }

  void open(String lesson) {
    untilPlayable(() -> session.library().open(lesson));
  }

  void openNew() {
    untilPlayable(session.library()::openNew);
  }

  /** The milliseconds from an edit until its trace can be played. */
  double edit(String text) {
    return untilPlayable(() -> session.document().edit(text));
  }

  /** Times the frames in which the picture changes, while something is done before each. */
  Frames film(int count, Runnable eachFrame) {
    var frames = new Frames(new Samples(), new Samples());
    var done = new CompletableFuture<Frames>();
    var timer =
        new AnimationTimer() {
          private long start;
          private Moment shown = Moment.at(-1);
          private boolean changed;
          private int left = count;

          @Override
          public void handle(long now) {
            if (changed) {
              frames.intervals.add(Samples.millisSince(start));
            }
            start = System.nanoTime();
            eachFrame.run();
          }

          void laidOut() {
            Moment moment = session.playback().moment().getValue();
            changed = start != 0 && !moment.equals(shown);
            shown = moment;
            if (changed) {
              frames.work.add(Samples.millisSince(start));
              if (--left == 0) {
                done.complete(frames);
              }
            }
          }
        };
    Runnable laidOut = timer::laidOut;
    run(
        () -> {
          stage.getScene().addPostLayoutPulseListener(laidOut);
          timer.start();
        });
    done.orTimeout(5, TimeUnit.MINUTES).join();
    run(
        () -> {
          timer.stop();
          stage.getScene().removePostLayoutPulseListener(laidOut);
          session.playback().pause();
        });
    return frames;
  }

  @Override
  public void close() {
    run(
        () -> {
          stage.hide();
          session.close();
        });
    simulator.close();
  }

  static <T> T get(Supplier<T> reading) {
    return CompletableFuture.supplyAsync(reading, Platform::runLater).join();
  }

  private static void run(Runnable action) {
    CompletableFuture.runAsync(action, Platform::runLater).join();
  }

  private double untilPlayable(Runnable action) {
    var arrived = new CompletableFuture<Long>();
    long start =
        get(
            () -> {
              nextRun = arrived;
              long now = System.nanoTime();
              action.run();
              return now;
            });
    double millis = (arrived.orTimeout(1, TimeUnit.MINUTES).join() - start) / 1e6;
    Problem problem = get(() -> session.run().footage().getValue().run().problem());
    if (problem != null && !problem.isLimit()) {
      throw new IllegalStateException(problem.describe(Locale.ENGLISH));
    }
    return millis;
  }
}
