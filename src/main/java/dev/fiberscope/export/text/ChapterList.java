package dev.fiberscope.export.text;

import static java.util.stream.Collectors.joining;

import dev.fiberscope.export.film.ExportException;
import dev.fiberscope.export.video.ChapterMark;
import java.util.List;

/** Chapters as lines of a time and a title, which video sites read from a description. */
public final class ChapterList {
  private ChapterList() {}

  public static String of(List<ChapterMark> chapters) {
    if (chapters.isEmpty()) {
      throw new ExportException("no-chapters");
    }
    return chapters.stream()
        .map(mark -> Clock.brief(mark.start()) + " " + mark.title() + "\n")
        .collect(joining());
  }
}
