package dev.fiberscope.story.compare;

import dev.fiberscope.trace.Trace;
import dev.fiberscope.trace.Transcript;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The first place at which two transcripts differ, in text or in time.
 *
 * @param agreed how many lines they share before it
 * @param first the first run's line there; null if that run has no more
 */
public record Parting(
    int agreed, Transcript.@Nullable Line first, Transcript.@Nullable Line second) {
  /** Empty if the transcripts are the same. */
  static Optional<Parting> of(Trace first, Trace second) {
    List<Transcript.Line> ones = Transcript.of(first);
    List<Transcript.Line> others = Transcript.of(second);
    int agreed = 0;
    while (agreed < ones.size()
        && agreed < others.size()
        && agree(ones.get(agreed), others.get(agreed))) {
      agreed++;
    }
    return agreed == ones.size() && agreed == others.size()
        ? Optional.empty()
        : Optional.of(
            new Parting(
                agreed,
                agreed < ones.size() ? ones.get(agreed) : null,
                agreed < others.size() ? others.get(agreed) : null));
  }

  /** When the earlier of the two lines happens. */
  public double time() {
    return Stream.of(first, second)
        .filter(Objects::nonNull)
        .mapToDouble(Transcript.Line::time)
        .min()
        .orElseThrow();
  }

  private static boolean agree(Transcript.Line one, Transcript.Line other) {
    return one.text().equals(other.text())
        && (one.time() == other.time() || one.toString().equals(other.toString()));
  }
}
