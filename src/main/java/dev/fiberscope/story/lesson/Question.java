package dev.fiberscope.story.lesson;

import static java.util.stream.Collectors.joining;

import dev.fiberscope.story.Caption;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.StoryException;
import dev.fiberscope.story.Words;
import dev.fiberscope.story.anchor.Anchor;
import dev.fiberscope.story.anchor.EventKind;
import dev.fiberscope.trace.Millis;
import dev.fiberscope.trace.Trace;
import dev.fiberscope.trace.Transcript;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Something to predict. The chapter's text asks it, and a run decides it.
 *
 * @param answer the index of the choice that the author marked as right
 * @param measure what to read from the run: {@code count A}, {@code time A}, {@code text A}, {@code
 *     logs}, {@code logs A} or {@code first A | B}, where the letters are anchors
 */
public record Question(List<Text> choices, int answer, String measure) {
  static final List<String> MEASURES = List.of("count", "time", "text", "logs", "first");
  static final int MOST_CHOICES = 6;

  /** The index of the choice that is true of a run, or -1 if none is. */
  public int answerIn(Trace trace) {
    String[] parts = measure.split(" ", 2);
    String anchor = parts.length == 2 ? parts[1] : "start";
    try {
      return switch (parts[0]) {
        case "first" -> earliest(trace, anchor.split(" \\| ", -1));
        case "count" -> choiceThatReads(String.valueOf(Anchor.count(trace, anchor)));
        case "time" ->
            choiceThatReads(Millis.brief(trace.time(Anchor.find(trace, anchor))) + " ms");
        case "text" -> choiceThatReads(textAt(trace, Anchor.find(trace, anchor)));
        default -> choiceThatReads(logsFrom(trace, Anchor.find(trace, anchor)));
      };
    } catch (StoryException notInThisRun) {
      return -1;
    }
  }

  /** The choices and the one that is marked as right, for the speaker alone. */
  public String crib(Language language) {
    return IntStream.range(0, choices.size())
            .mapToObj(choice -> option(choice, language))
            .collect(joining(" · "))
        + ". "
        + Words.of("story", language).get("answer", option(answer, language));
  }

  /** The run has the last word, since its program may have been edited. */
  String verdict(Trace trace, Language language) {
    int actual = answerIn(trace);
    Words words = Words.of("story", language);
    return actual < 0 ? words.get("answer.none") : words.get("answer", option(actual, language));
  }

  private String option(int choice, Language language) {
    return "(" + Caption.letterOf(choice) + ") " + choices.get(choice).in(language);
  }

  private int choiceThatReads(String value) {
    return choices.stream()
        .map(choice -> choice.in(Language.EN).replace("`", ""))
        .toList()
        .indexOf(value);
  }

  private static int earliest(Trace trace, String[] anchors) {
    List<Integer> steps = Arrays.stream(anchors).map(text -> Anchor.find(trace, text)).toList();
    return steps.indexOf(Collections.min(steps));
  }

  /** A transcript line without its first word. */
  private static String textAt(Trace trace, int step) {
    String line = Transcript.textOf(trace.event(step));
    return line == null ? "" : line.substring(line.indexOf(' ') + 1);
  }

  private static String logsFrom(Trace trace, int step) {
    return Arrays.stream(Anchor.occurrences(trace, EventKind.LOG.id()))
        .filter(log -> log >= step)
        .mapToObj(log -> textAt(trace, log))
        .collect(joining(", "));
  }
}
