package dev.fiberscope.picture.view;

import dev.fiberscope.picture.draw.Theme;
import dev.fiberscope.story.Language;

/**
 * How pictures look.
 *
 * @param textScale 1 is the usual size for the board; {@link #STAGE_SCALE} reads from the back row
 */
public record Look(Theme theme, Language language, double textScale, boolean reducedMotion) {
  /** At 1920×1080 this makes the smallest text more than 28 px. */
  public static final double STAGE_SCALE = 1.65;
}
