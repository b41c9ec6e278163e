package dev.fiberscope.story.whatif;

import dev.fiberscope.trace.Gesture;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.LoopEvent.JobStarted;
import dev.fiberscope.trace.OutputEvent.Remark;
import dev.fiberscope.trace.OutputEvent.Topic;
import dev.fiberscope.trace.Place;
import dev.fiberscope.trace.StackEvent.Entered;
import dev.fiberscope.trace.StackEvent.Exit;
import dev.fiberscope.trace.StackEvent.Left;
import dev.fiberscope.trace.StackEvent.Statement;
import dev.fiberscope.trace.Trace;
import dev.fiberscope.trace.Visit;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes inputs into a program's text. */
public final class InputScript {
  /** The calls that give an input, as a pattern. */
  static final String NAMES = "click|move|type|press|compose|paste|select|scroll";

  private static final Pattern WHOLE_LINE =
      Pattern.compile("(?m)^sim\\.(?:" + NAMES + ")\\(.*\\);?[ \\t]*(?:\\n|\\z)");
  private static final Pattern CLOSING_FENCE = Pattern.compile("(?m)^(?:```+|~~~+)\\s*\\z");
  private static final Pattern UNSAFE =
      Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u00A0]|(?<=<)[/!]");

  private InputScript() {}

  public static String click(String selector, double time) {
    return "sim.click(%s, { at: %s });".formatted(quote(selector), number(time));
  }

  public static String type(String selector, String text, double time) {
    return "sim.type(%s, %s, { at: %s });".formatted(quote(selector), quote(text), number(time));
  }

  /**
   * The lines that give a program what a visit gave it in a run. A gesture that missed its element
   * is left out, since a call would stop the run there.
   */
  public static String callsOf(Visit visit, Trace trace, double horizon) {
    Set<Double> missed = new HashSet<>();
    double due = 0;
    for (int step = 0; step < trace.size(); step++) {
      if (trace.event(step) instanceof JobStarted(Job job)) {
        due = job.due();
      } else if (trace.event(step) instanceof Remark(Topic topic, _)
          && topic == Topic.INPUT_MISSED) {
        missed.add(due);
      }
    }
    double end = Math.max(visit.end(), trace.duration());
    return Stream.concat(
            end > horizon ? Stream.of("", "// @horizon " + number(Math.ceil(end))) : Stream.empty(),
            visit.gestures().stream()
                .filter(gesture -> !missed.contains(gesture.at()))
                .map(InputScript::callOf))
        .collect(Collectors.joining("\n"));
  }

  private static String callOf(Gesture gesture) {
    String subject =
        switch (gesture.kind()) {
          case CLICK, MOVE, SCROLL -> quote(gesture.selector());
          case PRESS, COMPOSE, PASTE -> quote(gesture.text());
          case SELECT -> quote(gesture.selector()) + ", " + quote(gesture.text());
        };
    String point =
        gesture.x() == 0 && gesture.y() == 0
            ? ""
            : ", x: %s, y: %s".formatted(number(gesture.x()), number(gesture.y()));
    String caret =
        gesture.kind() == Gesture.Kind.CLICK && !gesture.text().isEmpty()
            ? ", caret: " + quote(gesture.text())
            : "";
    return "sim.%s(%s, { at: %s%s%s });"
        .formatted(
            gesture.kind().name().toLowerCase(Locale.ROOT),
            subject,
            number(gesture.at()),
            point,
            caret);
  }

  /**
   * The text with one more call. That goes last, so that no line is renumbered, unless the script
   * awaits or throws before it gets there.
   */
  public static String adding(String call, String name, String text, Trace trace) {
    if (name.toLowerCase(Locale.ROOT).matches(".*\\.html?")) {
      return appended(text, "<script>" + call + "</script>");
    }
    OptionalInt line = firstLineIfCutShort(trace, name);
    if (line.isPresent()) {
      int start = startOfLine(text, line.getAsInt());
      return text.substring(0, start) + call + "\n" + text.substring(start);
    }
    Matcher fence = CLOSING_FENCE.matcher(text);
    return fence.find()
        ? text.substring(0, fence.start()) + call + "\n" + fence.group()
        : appended(text, call);
  }

  /** Gives {@code other} the inputs of {@code edited}, if it has those that {@code saved} had. */
  public static String mirror(String saved, String edited, String other) {
    List<String> wanted = callsIn(edited);
    if (wanted.equals(callsIn(saved)) || !callsIn(other).equals(callsIn(saved))) {
      return other;
    }
    return appended(
        WHOLE_LINE.matcher(other).replaceAll("\n").stripTrailing(), String.join("\n", wanted));
  }

  /** Rounded up, so that an input never lands before the time that was meant. */
  static String number(double time) {
    return BigDecimal.valueOf(time)
        .setScale(4, RoundingMode.CEILING)
        .stripTrailingZeros()
        .toPlainString();
  }

  static int startOfLine(String text, int line) {
    int start = 0;
    for (int passed = 1; passed < line && text.indexOf('\n', start) >= 0; passed++) {
      start = text.indexOf('\n', start) + 1;
    }
    return start;
  }

  private static List<String> callsIn(String text) {
    return WHOLE_LINE.matcher(text).results().map(call -> call.group().strip()).toList();
  }

  private static String appended(String text, String line) {
    return text + (text.isEmpty() || text.endsWith("\n") ? "" : "\n") + line + "\n";
  }

  private static OptionalInt firstLineIfCutShort(Trace trace, String name) {
    int first = 0;
    while (first < trace.size()
        && !(trace.event(first) instanceof Statement(Place place) && place.file().equals(name))) {
      first++;
    }
    for (int step = first, depth = 1; step < trace.size(); step++) {
      depth += trace.event(step) instanceof Entered ? 1 : 0;
      if (trace.event(step) instanceof Left(Exit exit) && --depth == 0) {
        return exit == Exit.RETURN
            ? OptionalInt.empty()
            : OptionalInt.of(((Statement) trace.event(first)).place().line());
      }
    }
    return OptionalInt.empty();
  }

  /** A string literal that is safe in a script, and in a script within a page. */
  private static String quote(String text) {
    String escaped = text.replace("\\", "\\\\").replace("'", "\\'");
    return "'"
        + UNSAFE
            .matcher(escaped)
            .replaceAll(found -> "\\\\u%04x".formatted((int) found.group().charAt(0)))
        + "'";
  }
}
