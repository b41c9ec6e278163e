package dev.fiberscope.export;

import dev.fiberscope.export.text.Clock;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.Words;
import java.util.function.Consumer;

/** How far an export is, after so many seconds of a person's time. */
public record Progress(int frames, int total, double elapsed) {
  /** The first frames are slow, so an estimate from them would only alarm. */
  private static final double WARM_UP_SECONDS = 1;

  private static final int WARM_UP_FRAMES = 15;

  /** Adds up frames as any thread finishes them, and tells a listener. */
  static final class Counter {
    private final long began = System.nanoTime();
    private final int total;
    private final Consumer<Progress> listener;
    private int done;

    Counter(int total, Consumer<Progress> listener) {
      this.total = total;
      this.listener = listener;
    }

    synchronized void add(int frames) {
      done += frames;
      listener.accept(new Progress(done, total, (System.nanoTime() - began) / 1e9));
    }
  }

  public double fraction() {
    return (double) frames / total;
  }

  public String describe(Language language) {
    Words words = Words.of("export", language);
    int percent = (int) (100 * fraction());
    return elapsed < WARM_UP_SECONDS
            || frames < Math.min(WARM_UP_FRAMES, total / 10)
            || frames == total
        ? words.get("progress", percent, frames, total)
        : words.get(
            "progress.left",
            percent,
            frames,
            total,
            Clock.brief(Math.ceil(elapsed / frames * (total - frames))));
  }
}
