package dev.fiberscope.export;

import dev.fiberscope.export.film.Camera;
import dev.fiberscope.export.film.Captions;
import dev.fiberscope.export.film.Direction;
import dev.fiberscope.export.film.FilmRun;
import dev.fiberscope.export.film.Publication;
import dev.fiberscope.export.video.FrameSize;
import dev.fiberscope.picture.draw.Theme;
import dev.fiberscope.picture.view.Look;
import dev.fiberscope.picture.view.PreparedRun;
import dev.fiberscope.runs.OpenRun;
import dev.fiberscope.simulation.Run;
import dev.fiberscope.simulation.Runs;
import dev.fiberscope.story.Card;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.Panel;
import dev.fiberscope.story.anchor.Anchor;
import dev.fiberscope.story.pace.Pacing.Detail;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A small program, alone and as a lesson, for the tests of exports. */
public final class Samples {
  public static final String SOURCE =
      """
      import { unstable_scheduleCallback as schedule } from 'scheduler';
      let slices = 0;
      schedule(3, function slow() {
        sim.work(6);
        return ++slices < 3 ? slow : null;
      });
      schedule(4, () => console.log('<b>"low"</b> --> \\u001b'), { delay: 8 });
      """;

  public static final FrameSize SMALL = new FrameSize(480, 270);
  public static final Look LOOK = new Look(Theme.DARK, Language.EN, 1, false);

  private static final Run RUN = Runs.run("slices.js", SOURCE);

  public static final FilmRun PROGRAM = new FilmRun(RUN, new PreparedRun(RUN.trace()), List.of());
  public static final FilmRun LESSON =
      new FilmRun(
          RUN,
          PROGRAM.prepared(),
          List.of(
              card("run #1", "It `runs`", "Task <i>1</i> & `slow`\n\n00:01.000 --> x", Panel.STACK),
              card("yield #1", "양보; a=b", "It yields.", Panel.TASK_QUEUE),
              card("done #1", "$(done)", "It is done.\ud83d", Panel.TIMELINE)));

  static {
    Camera.startWithoutDisplay();
  }

  private Samples() {}

  public static Direction direction(Captions captions, double speed) {
    return new Direction(SMALL, LOOK, List.of(), captions, Detail.KEY_STEPS, speed);
  }

  /** A run as if it had been opened by itself. */
  public static Publication alone(FilmRun filmRun) {
    return new Publication(List.of(OpenRun.unsaved("slices.js", SOURCE)), List.of(filmRun));
  }

  public static int step(String anchor) {
    return Anchor.find(RUN.trace(), anchor);
  }

  /** Hidden files too. */
  public static List<String> namesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }

  private static Card card(String anchor, String title, String text, Panel panel) {
    return new Card(step(anchor), title, text, List.of(panel));
  }
}
