package dev.fiberscope.story;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How playback goes on from a chapter.
 *
 * @param share virtual time to a unit of real time; 0 unless it is {@link #isReal}
 * @param cuts whether it leaves out the steps up to the next chapter
 */
public record Pace(double share, boolean cuts) {
  /** From step to step, with time to see each. */
  public static final Pace STEPS = new Pace(0, false);

  public static final Pace CUT = new Pace(0, true);

  private static final double SLOWEST = 0.001;
  private static final Pattern REAL =
      Pattern.compile("(?:real ?)?(\\d{1,9}(?:\\.\\d+)?|\\.\\d+)? ?(?:/ ?(\\d{1,9})|(%)|[x×])?");

  public static Pace real(double share) {
    return new Pace(share, false);
  }

  /**
   * From {@code steps}, {@code cut}, {@code real}, or a fraction such as {@code real/4} or {@code
   * 0.25}.
   */
  public static Pace parse(String text) {
    String plain = text.strip().toLowerCase(Locale.ROOT);
    Matcher real = REAL.matcher(plain);
    if (plain.equals("steps") || plain.equals("cut")) {
      return plain.equals("cut") ? CUT : STEPS;
    }
    if (real.matches() && (plain.startsWith("real") || real.group(1) != null)) {
      double share =
          (real.group(1) == null ? 1 : Double.parseDouble(real.group(1)))
              / (real.group(2) != null
                  ? Double.parseDouble(real.group(2))
                  : real.group(3) != null ? 100 : 1);
      if (share >= SLOWEST && share <= 1) {
        return real(share);
      }
    }
    throw new StoryException("pace", text);
  }

  public boolean isReal() {
    return share > 0;
  }

  public String title(Language language) {
    String key = !isReal() ? "pace.steps" : share == 1 ? "pace.real" : "pace.fraction";
    return Words.of("story", language).get(key, Math.round(1 / share));
  }
}
