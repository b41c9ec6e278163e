package dev.fiberscope.story;

import dev.fiberscope.trace.Place;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a chapter points out.
 *
 * @param zoom what fills the picture; null for no zoom
 */
public record Highlights(@Nullable Pointer zoom, Lines lines, List<Pointer> callouts) {
  public static final Highlights NONE = new Highlights(null, Lines.NONE, List.of());

  /**
   * A thing, with the words that are pinned to it.
   *
   * @param name as the lesson gives it, at {@code place}
   */
  public record Pointer(Thing thing, String text, String name, Place place) {}

  /** Lines of one file, counted from 1. */
  public record Lines(String file, Set<Integer> numbers) {
    public static final Lines NONE = new Lines("", Set.of());
  }
}
