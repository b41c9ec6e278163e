package dev.fiberscope.ui.board;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.export.film.Camera;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.Moment;
import dev.fiberscope.story.Panel;
import dev.fiberscope.ui.draw.Theme;
import dev.fiberscope.ui.panel.Look;
import dev.fiberscope.ui.panel.Pictures;
import dev.fiberscope.ui.panel.PreparedRun;
import java.util.EnumSet;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.image.WritableImage;
import org.junit.jupiter.api.Test;

class RepaintTest {
  private static final Look LOOK = new Look(Theme.DARK, Language.EN, 1, false);

  /** Rounding at the edge of a clip may move a channel this far. */
  private static final double TOLERANCE = 6 / 255.0;

  @Test
  void repaintingOnlyWhatChangedGivesThePictureThatPaintingAfreshDoes() {
    Camera.startWithoutDisplay();
    PreparedRun prepared = Pictures.rows(8);
    Set<Panel> panels =
        EnumSet.of(
            Panel.PROGRAM, Panel.TASK_QUEUE, Panel.STACK, Panel.FIBERS, Panel.LOOP, Panel.TIMELINE);
    var random = new Random(5);
    CompletableFuture.runAsync(
            () -> {
              Board kept = board();
              for (int step = 10; step < prepared.trace().size(); step += random.nextInt(1, 40)) {
                var showing =
                    new BoardState(
                        prepared,
                        new Moment(step - 3, step, random.nextDouble()),
                        panels,
                        null,
                        LOOK,
                        false);
                kept.show(showing);
                if (random.nextInt(12) == 0) {
                  Board fresh = board();
                  fresh.show(showing);
                  assertThat(worstDifference(kept.snapshot(null, null), fresh.snapshot(null, null)))
                      .as("step %d", step)
                      .isLessThan(TOLERANCE);
                }
              }
            },
            Platform::runLater)
        .join();
  }

  private static Board board() {
    var board = new Board();
    board.setManaged(false);
    board.resize(1280, 720);
    new Scene(new Group(board));
    return board;
  }

  private static double worstDifference(WritableImage one, WritableImage other) {
    double worst = 0;
    for (int y = 0; y < 720; y++) {
      for (int x = 0; x < 1280; x++) {
        worst =
            Math.max(
                worst,
                Math.abs(
                    one.getPixelReader().getColor(x, y).getGreen()
                        - other.getPixelReader().getColor(x, y).getGreen()));
      }
    }
    return worst;
  }
}
