package dev.fiberscope.export.text;

import java.time.Duration;
import java.util.Locale;

/** Times of a video as text. */
public final class Clock {
  private Clock() {}

  /** In whole seconds: {@code 1:05}, {@code 1:02:05}. */
  public static String brief(double seconds) {
    Duration time = Duration.ofSeconds((long) seconds);
    return format(time.toHours() == 0 ? "%2$d:%3$02d" : "%d:%02d:%02d", time);
  }

  /** As {@code 00:01:05.250}. */
  static String exact(double seconds) {
    return format("%02d:%02d:%02d.%03d", Duration.ofMillis(Math.round(seconds * 1000)));
  }

  private static String format(String pattern, Duration time) {
    return String.format(
        Locale.ROOT,
        pattern,
        time.toHours(),
        time.toMinutesPart(),
        time.toSecondsPart(),
        time.toMillisPart());
  }
}
