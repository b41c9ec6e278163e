package dev.fiberscope.export.film;

import dev.fiberscope.export.video.Ffmpeg;
import dev.fiberscope.export.video.Soundtrack;
import dev.fiberscope.story.StoryException;
import dev.fiberscope.story.Timing;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Finds how long the files that narrate chapters play. Each is decoded once, until it changes. */
public final class AudioLengths {
  private record Version(Path file, long bytes, long modified) {}

  private static final Map<Version, Double> KNOWN = new ConcurrentHashMap<>();

  private AudioLengths() {}

  /** A file that cannot be played, or the lack of ffmpeg, is a fault on the line that names it. */
  public static double secondsOf(Timing.Audio audio) {
    Path file = audio.file();
    return KNOWN.computeIfAbsent(
        new Version(file, file.toFile().length(), file.toFile().lastModified()),
        _ -> measure(audio));
  }

  private static double measure(Timing.Audio audio) {
    String name = String.valueOf(audio.file().getFileName());
    Ffmpeg ffmpeg =
        Ffmpeg.ofSystem()
            .orElseThrow(() -> new StoryException("audio.no-ffmpeg").at(audio.place()));
    try {
      return Soundtrack.secondsOf(audio.file(), ffmpeg)
          .orElseThrow(
              () ->
                  new StoryException("audio.bad", name, Soundtrack.LONGEST_MINUTES)
                      .at(audio.place()));
    } catch (IOException failure) {
      throw StoryException.unreadable(name, failure).at(audio.place());
    } catch (InterruptedException cancelled) {
      Thread.currentThread().interrupt();
      throw new ExportException("interrupted");
    }
  }
}
