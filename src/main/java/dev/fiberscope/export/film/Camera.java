package dev.fiberscope.export.film;

import dev.fiberscope.export.video.FrameSize;
import dev.fiberscope.export.video.Patch;
import dev.fiberscope.ui.board.Board;
import dev.fiberscope.ui.board.BoardState;
import dev.fiberscope.ui.draw.Box;
import dev.fiberscope.ui.window.Desktop;
import java.nio.IntBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;

/** Photographs a board that is on no screen. JavaFX must be running; any thread may ask. */
public final class Camera {
  private final Box frame;
  private @Nullable Board board;
  private @Nullable BoardState last;

  public Camera(FrameSize size) {
    frame = new Box(0, 0, size.width(), size.height());
  }

  /** Starts JavaFX for a command, with no display and with the same renderer on every machine. */
  public static void startWithoutDisplay() {
    System.setProperty("glass.platform", "Headless");
    System.setProperty("prism.order", "sw");

    try {
      Desktop.startToolkit();
    } catch (IllegalStateException running) {
      // An earlier export in this process has started it.
    }
  }

  /** The pixels in which a picture differs from the one asked for before it. */
  public Future<List<Patch>> shoot(BoardState showing) {
    if (showing.equals(last)) {
      return CompletableFuture.completedFuture(List.of());
    }
    last = showing;
    return CompletableFuture.supplyAsync(() -> draw(showing), Platform::runLater);
  }

  private List<Patch> draw(BoardState showing) {
    if (board == null) {
      board = new Board();
      board.setManaged(false);
      board.resize(frame.width(), frame.height());
      new Scene(new Group(board));
    }
    Board drawn = board;
    List<Box> changed = drawn.show(showing);
    return (changed.contains(frame) ? List.of(frame) : changed)
        .stream().filter(frame::overlaps).map(area -> photograph(drawn, area)).toList();
  }

  private Patch photograph(Board drawn, Box area) {
    int x = (int) Math.max(0, area.x());
    int y = (int) Math.max(0, area.y());
    int width = (int) Math.ceil(Math.min(frame.right(), area.right())) - x;
    int height = (int) Math.ceil(Math.min(frame.bottom(), area.bottom())) - y;
    var parameters = new SnapshotParameters();
    parameters.setViewport(new Rectangle2D(x, y, width, height));
    WritableImage image = drawn.snapshot(parameters, null);
    IntBuffer pixels = IntBuffer.allocate(width * height);
    image
        .getPixelReader()
        .getPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), pixels, width);
    return new Patch(x, y, width, height, pixels);
  }
}
