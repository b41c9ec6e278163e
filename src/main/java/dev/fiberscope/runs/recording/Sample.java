package dev.fiberscope.runs.recording;

import java.util.List;
import java.util.stream.DoubleStream;

/**
 * What was on stage from a second of a chapter's performance on. It names no pixels, so it can be
 * drawn at any size.
 *
 * @param chapter how many chapters before the performed one was on show, since a speaker may go
 *     back
 * @param edit an index into the performance's edits, or -1 for the talk's own program
 * @param from with {@code step}, counted from that chapter's step
 * @param hurried whether the step went by too quickly for its sentence
 * @param only with {@code added} and {@code hidden}, the ids of the panels that the speaker chose
 */
public record Sample(
    double at,
    int chapter,
    int edit,
    int from,
    int step,
    double fraction,
    double time,
    int pieces,
    boolean hurried,
    List<String> only,
    List<String> added,
    List<String> hidden,
    boolean blank,
    String key,
    Pointer pointer) {

  /**
   * Where the pointer was, as shares of a panel's width and height.
   *
   * @param panel an id, or empty for the whole screen
   * @param moving whether it had moved lately, and so is worth showing
   */
  public record Pointer(String panel, double x, double y, boolean moving, boolean spotlight) {
    public static final Pointer NONE = new Pointer("", 0, 0, false, false);
  }

  boolean isInRange() {
    return DoubleStream.of(at, fraction, time, pointer.x, pointer.y)
        .allMatch(number -> Math.abs(number) < 1e12);
  }

  public Sample at(double seconds) {
    return new Sample(
        seconds, chapter, edit, from, step, fraction, time, pieces, hurried, only, added, hidden,
        blank, key, pointer);
  }
}
