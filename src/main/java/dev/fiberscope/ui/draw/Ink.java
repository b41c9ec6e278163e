package dev.fiberscope.ui.draw;

import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.Priority;
import java.util.Locale;

/** What a colour means. Each theme's style sheet gives {@code -ink-NAME} a value. */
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

  public static Ink of(Callee.Origin origin) {
    return switch (origin) {
      case USER -> USER;
      case REACT -> REACT;
      case SCHEDULER -> SCHEDULER;
      case HOST -> HOST;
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
