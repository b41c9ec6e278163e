package dev.fiberscope.ui.draw;

import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.Lane;
import dev.fiberscope.trace.Priority;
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
  DANGER,
  SUCCESS,
  IMMEDIATE,
  USER_BLOCKING,
  NORMAL,
  LOW,
  IDLE,
  USER,
  REACT,
  SCHEDULER,
  HOST,
  INPUT,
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

  public static Ink of(Priority priority) {
    return switch (priority) {
      case IMMEDIATE -> IMMEDIATE;
      case USER_BLOCKING -> USER_BLOCKING;
      case NORMAL -> NORMAL;
      case LOW -> LOW;
      case IDLE -> IDLE;
    };
  }

  /** A lane with a Scheduler priority of its own shares that priority's colour. */
  public static Ink of(Lane lane) {
    return switch (lane) {
      case SYNC -> IMMEDIATE;
      case INPUT_CONTINUOUS -> USER_BLOCKING;
      case DEFAULT -> NORMAL;
      case TRANSITION, DEFERRED -> REACT;
      case RETRY -> LOW;
      case IDLE, OFFSCREEN -> IDLE;
    };
  }

  public static Ink of(Callee.Origin origin) {
    return switch (origin) {
      case USER -> USER;
      case REACT -> REACT;
      case SCHEDULER -> SCHEDULER;
      case HOST, LIBRARY -> HOST;
    };
  }

  public static Ink of(Job.Kind kind) {
    if (kind.isInput()) {
      return INPUT;
    }
    return kind.isMicrotask() ? MICROTASK : HOST;
  }

  /** Its name in a style sheet, such as {@code ink-user-blocking}. */
  public String styleName() {
    return "ink-" + name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
