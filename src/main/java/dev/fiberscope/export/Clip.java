package dev.fiberscope.export;

import dev.fiberscope.export.film.Cue;
import dev.fiberscope.export.film.ExportException;
import dev.fiberscope.export.film.Film;
import dev.fiberscope.export.video.ChapterMark;
import dev.fiberscope.export.video.Sound;
import dev.fiberscope.export.video.Soundtrack;
import dev.fiberscope.picture.BoardState;
import java.util.List;

/** The frames of a film that go into one file. Its seconds count from its own first frame. */
record Clip(Film film, int rate, int firstFrame, int frames) {
  static Clip whole(Film film, int rate) {
    return between(film, rate, 0, film.duration());
  }

  static List<Clip> byChapter(Film film, int rate) {
    List<ChapterMark> chapters = film.chapters();
    if (chapters.isEmpty()) {
      throw new ExportException("no-chapters");
    }
    return chapters.stream().map(mark -> between(film, rate, mark.start(), mark.end())).toList();
  }

  private static Clip between(Film film, int rate, double start, double end) {
    int first = (int) Math.ceil(start * rate);
    return new Clip(film, rate, first, Math.max(1, (int) Math.ceil(end * rate) - first));
  }

  BoardState showing(int frame) {
    return film.showingAt((double) (firstFrame + frame) / rate);
  }

  List<Cue> cues() {
    return film.cues().stream()
        .map(cue -> new Cue(within(cue.start()), within(cue.end()), cue.text()))
        .filter(cue -> cue.end() > cue.start())
        .toList();
  }

  List<ChapterMark> chapters() {
    return film.chapters().stream()
        .map(mark -> new ChapterMark(within(mark.start()), within(mark.end()), mark.title()))
        .filter(mark -> mark.end() > mark.start())
        .toList();
  }

  /** Each sound starts with the first frame of its chapter. */
  Soundtrack soundtrack() {
    return new Soundtrack(
        film.sounds().stream()
            .filter(
                sound ->
                    Math.ceil(sound.start() * rate) >= firstFrame
                        && Math.ceil(sound.start() * rate) < firstFrame + frames)
            .map(sound -> new Sound(sound.file(), within(sound.start())))
            .toList(),
        (double) frames / rate);
  }

  /** When the first frame at or after a second of the film is shown. */
  private double within(double seconds) {
    return Math.clamp(Math.ceil(seconds * rate) - firstFrame, 0, frames) / rate;
  }
}
