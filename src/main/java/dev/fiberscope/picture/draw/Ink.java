package dev.fiberscope.picture.draw;

import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Job;
import java.util.Locale;

/**
 * What a colour means. {@code meanings.css} gives each {@code -ink-NAME} a colour of the palette.
 */
public enum Ink {
  BACKGROUND,
  PANEL,
  RAISED,
  BORDER,
  LINE,
  TEXT,
  MUTED,
  /** Where the eye should go. */
  FOCUS,
  /** {@link #FOCUS} in outlines and washes, which may be brighter than text can be. */
  SPOTLIGHT,
  /** What the user suffers: a frozen page, a long wait, lost work, an error. */
  DANGER,
  /** Over budget or unusual, but not yet felt. */
  WARNING,
  /** A frame that reaches the user. */
  PAINT,
  /** The Scheduler and its tasks, whatever their priority. */
  SCHEDULER,
  /** React's rendering, in whatever lane. */
  REACT,
  /** The host's own tasks and timers. */
  HOST,
  INPUT,
  /** Promises and microtasks. */
  MICROTASK,
  PAGE,
  PAGE_TEXT,
  PAGE_CONTROL,
  /** Marks what a paint or an input touches on the page. */
  PAGE_CHANGE,
  KEYWORD,
  STRING,
  NUMBER,
  FUNCTION,
  TAG,
  COMMENT;

  public static Ink of(Callee.Origin origin) {
    return switch (origin) {
      case USER -> TEXT;
      case REACT -> REACT;
      case SCHEDULER -> SCHEDULER;
      case HOST, LIBRARY -> HOST;
    };
  }

  public static Ink of(Job job) {
    if (job.kind().isInput()) {
      return INPUT;
    }
    if (job.kind().isMicrotask()) {
      return MICROTASK;
    }
    return job.isSchedulers() ? SCHEDULER : HOST;
  }

  /** Its name in a style sheet, such as {@code ink-page-text}. */
  public String styleName() {
    return "ink-" + name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
