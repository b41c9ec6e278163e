package dev.fiberscope.story.lesson;

import dev.fiberscope.story.Highlights;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.Slide;
import dev.fiberscope.story.StoryException;
import dev.fiberscope.story.Timing;
import dev.fiberscope.story.anchor.CodeLines;
import dev.fiberscope.story.anchor.Things;
import dev.fiberscope.trace.Place;
import dev.fiberscope.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a chapter asks of the picture and of the clock, before there is a run to look it up in.
 *
 * @param slide with no blocks yet; null for a chapter that has none
 */
public record Directions(
    @Nullable Slide slide,
    List<Pointing> pointings,
    Timing timing,
    Timing.@Nullable Audio koreanAudio) {
  /** A {@code zoom}, {@code lines} or {@code callout} line. */
  public record Pointing(String key, String name, Text words, Place place) {}

  Directions silent() {
    return new Directions(
        slide, pointings, new Timing(timing.seconds(), timing.pace(), null), null);
  }

  public Timing timing(Language language) {
    return language == Language.KO && koreanAudio != null
        ? new Timing(timing.seconds(), timing.pace(), koreanAudio)
        : timing;
  }

  /** Leaves out whatever the run does not have, and tells of it. */
  Highlights highlights(Trace trace, int step, Language language, Consumer<StoryException> faults) {
    Highlights.Pointer zoom = null;
    Highlights.Lines lines = Highlights.Lines.NONE;
    List<Highlights.Pointer> callouts = new ArrayList<>();
    for (Pointing line : pointings) {
      try {
        switch (line.key) {
          case "lines" -> lines = CodeLines.find(trace, line.name);
          case "zoom" -> zoom = pointer(line, trace, step, language);
          default -> callouts.add(pointer(line, trace, step, language));
        }
      } catch (StoryException lost) {
        faults.accept(lost.at(line.place));
      }
    }
    return new Highlights(zoom, lines, List.copyOf(callouts));
  }

  private static Highlights.Pointer pointer(
      Pointing line, Trace trace, int step, Language language) {
    return new Highlights.Pointer(
        Things.named(trace, line.name, step), line.words.in(language), line.name, line.place);
  }
}
