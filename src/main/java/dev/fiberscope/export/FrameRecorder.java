package dev.fiberscope.export;

import dev.fiberscope.export.film.Camera;
import dev.fiberscope.export.film.ExportException;
import dev.fiberscope.export.video.Encoder;
import dev.fiberscope.export.video.FrameSize;
import dev.fiberscope.export.video.Patch;
import dev.fiberscope.export.video.Raster;
import dev.fiberscope.picture.BoardState;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/** Feeds encoders. JavaFX draws the next frames while this thread encodes. */
final class FrameRecorder {
  /** Enough to keep both threads busy, and few enough that the window answers at once. */
  private static final int DRAWN_AHEAD = 3;

  private final FrameSize size;
  private final Progress.Counter counter;

  /** For {@code total} frames in all. */
  FrameRecorder(FrameSize size, int total, Consumer<Progress> listener) {
    this.size = size;
    counter = new Progress.Counter(total, listener);
  }

  /** Writes one whole file. */
  void record(Encoder encoder, int frames, IntFunction<BoardState> pictures)
      throws IOException, InterruptedException {
    var camera = new Camera(size);
    var raster = new Raster(size);
    Deque<Future<List<Patch>>> drawing = new ArrayDeque<>();
    try {
      for (int frame = 0; frame < frames; frame++) {
        while (frame + drawing.size() < frames && drawing.size() < DRAWN_AHEAD) {
          drawing.add(camera.shoot(pictures.apply(frame + drawing.size())));
        }
        if (Thread.interrupted()) {
          throw new InterruptedException();
        }
        raster.advance(drawing.remove().get());
        encoder.add(raster);
        counter.add(1);
      }
      encoder.finish();
    } catch (ExecutionException failure) {
      throw new ExportException("drawing", String.valueOf(failure.getCause()));
    } finally {
      drawing.forEach(unwanted -> unwanted.cancel(false));
    }
  }
}
