package dev.fiberscope.story.findings;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A run's findings, beside those of the program as it was before an edit.
 *
 * @param before null unless there has been an edit, and both runs had the same inputs
 */
public record Review(Findings now, @Nullable Findings before) {
  /** A run that throws may look fast only because it skips its work, so it is not compared. */
  public static Review of(Findings now, Findings before) {
    boolean comparable =
        now.hasSameConditionsAs(before) && Objects.equals(now.error(), before.error());
    return new Review(now, comparable ? before : null);
  }

  /** What was found before the edit, and is no longer. */
  public List<Finding> cured() {
    return before == null
        ? List.of()
        : before.all().stream().filter(old -> now.matching(old).isEmpty()).toList();
  }
}
