package dev.fiberscope.story.anchor;

import static java.util.stream.Collectors.joining;

import dev.fiberscope.story.Quote;
import dev.fiberscope.story.StoryException;
import dev.fiberscope.trace.PromiseEvent;
import dev.fiberscope.trace.Trace;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a step from text: a virtual time ({@code 56}, {@code 1.5s}), {@code start}, {@code end}, or
 * the start of a step's line ({@code yield #2}, {@code enter workLoop}, {@code paint}). {@code @3}
 * or {@code @last} picks an occurrence, {@code +2} moves on by steps other than a promise's, and
 * {@code A > B} is the first B after A.
 */
public final class Anchor {
  private static final String THEN = " > ";
  private static final Pattern TIME =
      Pattern.compile("(\\d{1,15}(?:\\.\\d*)?|\\.\\d+) ?(ms|s)?(?: +(.+))?");
  private static final Pattern TERM =
      Pattern.compile("(.*?)(?: @([1-9]\\d{0,8}|last))?(?: \\+(\\d{1,9}))?", Pattern.DOTALL);

  /** Times are printed to three places, so a printed time may be just short of the true one. */
  private static final double ROUNDING = 0.0005;

  private Anchor() {}

  /** The step that the text names. A time names the last step that has happened by then. */
  public static int find(Trace trace, String text) {
    if (trace.size() == 0) {
      throw new StoryException("anchor.empty-run");
    }
    // What a program logs may itself look like an occurrence or a chain.
    int[] literal = occurrences(trace, text);
    if (literal.length > 0) {
      return literal[0];
    }
    int step = -1;
    for (String term : text.strip().split(THEN, -1)) {
      step = findTerm(trace, term.strip(), step);
    }
    return step;
  }

  /** As {@link #find}, but a time names its first step, as suits the start of a range. */
  public static int findStart(Trace trace, String text) {
    int step = find(trace, text);
    Matcher time = TIME.matcher(text.strip());
    if (time.matches() && time.group(3) == null) {
      while (step > 0 && trace.time(step - 1) >= millis(time) - ROUNDING) {
        step--;
      }
    }
    return step;
  }

  /** The virtual time that the text is, if it is nothing else. It may lie between two steps. */
  public static OptionalDouble timeIn(String text) {
    Matcher time = TIME.matcher(text.strip());
    return time.matches() && time.group(3) == null
        ? OptionalDouble.of(millis(time))
        : OptionalDouble.empty();
  }

  /** Every step whose line starts with these whole words. */
  public static int[] occurrences(Trace trace, String words) {
    return matches(trace, words.strip(), true);
  }

  /** How often the last term of a chain happens after the step that the rest of it names. */
  public static long count(Trace trace, String text) {
    int link = text.lastIndexOf(THEN);
    int after = link < 0 ? -1 : find(trace, text.substring(0, link));
    String words = link < 0 ? text : text.substring(link + THEN.length());
    return Arrays.stream(occurrences(trace, words)).filter(step -> step > after).count();
  }

  /** Text that {@link #find} turns back into this step, and that outlives most edits. */
  public static String describe(Trace trace, int step) {
    for (int named = step; named > 0 && step < trace.size() - 1; named--) {
      EventKind kind = EventKind.at(trace, named);
      if (kind != null) {
        return describe(trace, named, kind) + onward(trace, named, step);
      }
    }
    return step > 0 && step == trace.size() - 1 ? "end" : counted(trace, step);
  }

  /** Text that counts up to a step from the start. A promise's step gives the one before it. */
  public static String counted(Trace trace, int step) {
    return "start" + onward(trace, 0, step);
  }

  private static String onward(Trace trace, int from, int to) {
    long steps =
        IntStream.rangeClosed(from + 1, to)
            .filter(step -> !(trace.event(step) instanceof PromiseEvent))
            .count();
    return steps == 0 ? "" : " +" + steps;
  }

  private static String describe(Trace trace, int step, EventKind kind) {
    var cues = new Cues(trace);
    while (cues.step() < step) {
      cues.advance();
    }
    // Only plain words are kept, so that nothing in them reads as syntax.
    String words =
        Arrays.stream(cues.lines(kind).getFirst().split(" "))
            .takeWhile(word -> word.matches("[\\p{L}\\p{N}#_-]{1,40}"))
            .limit(3)
            .collect(joining(" "));
    int occurrence = Arrays.binarySearch(occurrences(trace, words), step) + 1;
    return occurrence == 1 ? words : words + " @" + occurrence;
  }

  private static int findTerm(Trace trace, String term, int after) {
    Matcher parts = TERM.matcher(term);
    parts.matches();
    int last = trace.size() - 1;
    String words = parts.group(1).strip();
    Matcher time = TIME.matcher(words);
    int step;
    if (words.equals("start") || words.equals("end")) {
      step = words.equals("start") ? 0 : last;
    } else if (!time.matches()) {
      step = pick(trace, words, parts.group(2), after);
    } else if (millis(time) - ROUNDING > trace.duration()) {
      throw new StoryException("anchor.late", millis(time), trace.duration());
    } else if (time.group(3) == null) {
      step = trace.lastStepAt(millis(time) + ROUNDING);
      while (trace.event(step) instanceof PromiseEvent) {
        step--;
      }
    } else {
      double earlier = millis(time) - ROUNDING;
      int before = earlier < trace.time(0) ? -1 : trace.lastStepAt(earlier);
      step = pick(trace, time.group(3), parts.group(2), Math.max(after, before));
    }
    int ahead = parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3));
    while (ahead > 0 && step < last) {
      ahead -= trace.event(++step) instanceof PromiseEvent ? 0 : 1;
    }
    return step;
  }

  private static int pick(Trace trace, String words, @Nullable String occurrence, int after) {
    EventKind kind = kindOf(words);
    int[] all = matches(trace, words, true);
    all = all.length > 0 ? all : matches(trace, words, false);
    if (all.length == 0) {
      String others = examples(trace, kind);
      throw new StoryException(others.isEmpty() ? "anchor.none" : "anchor.other", words, others);
    }
    int[] later = Arrays.stream(all).filter(step -> step > after).toArray();
    if (later.length == 0) {
      throw new StoryException("anchor.not-after", words, trace.time(after));
    }
    int number =
        occurrence == null
            ? 1
            : occurrence.equals("last") ? later.length : Integer.parseInt(occurrence);
    if (number > later.length) {
      throw new StoryException("anchor.too-few", words, number, later.length);
    }
    return later[number - 1];
  }

  private static int[] matches(Trace trace, String words, boolean wholeWords) {
    EventKind kind = EventKind.withId(firstWord(words)).orElse(null);
    IntStream.Builder steps = IntStream.builder();
    for (var cues = new Cues(trace); kind != null && cues.advance(); ) {
      if (EventKind.at(trace, cues.step()) == kind
          && cues.lines(kind).stream().anyMatch(line -> begins(line, words, wholeWords))) {
        steps.add(cues.step());
      }
    }
    return steps.build().toArray();
  }

  /** A match may end inside a word if it must, but never inside a number: #2 is not #20. */
  private static boolean begins(String line, String words, boolean wholeWords) {
    if (!line.startsWith(words) || line.length() == words.length()) {
      return line.equals(words);
    }
    IntPredicate joins = wholeWords ? Character::isLetterOrDigit : Character::isDigit;
    return !joins.test(line.charAt(words.length() - 1)) || !joins.test(line.charAt(words.length()));
  }

  private static String examples(Trace trace, EventKind kind) {
    Set<String> lines = new LinkedHashSet<>();
    for (var cues = new Cues(trace); lines.size() < 5 && cues.advance(); ) {
      if (EventKind.at(trace, cues.step()) == kind) {
        lines.add(Quote.code(cues.lines(kind).getFirst(), 40));
      }
    }
    return String.join(", ", lines);
  }

  private static EventKind kindOf(String words) {
    String first = firstWord(words);
    return EventKind.withId(first)
        .orElseThrow(() -> new StoryException("anchor.unknown", first, allKinds()));
  }

  private static String allKinds() {
    return Arrays.stream(EventKind.values()).map(EventKind::id).collect(joining(", "));
  }

  private static String firstWord(String words) {
    return words.split(" ", 2)[0];
  }

  private static double millis(Matcher time) {
    return Double.parseDouble(time.group(1)) * ("s".equals(time.group(2)) ? 1000 : 1);
  }
}
