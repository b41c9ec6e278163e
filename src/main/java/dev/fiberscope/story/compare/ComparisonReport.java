package dev.fiberscope.story.compare;

import static java.util.stream.Collectors.joining;

import dev.fiberscope.story.Language;
import dev.fiberscope.story.Words;
import dev.fiberscope.trace.Trace;
import dev.fiberscope.trace.Transcript;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A comparison as lines for a terminal. */
public final class ComparisonReport {
  private static final int LINES_SHOWN = 5;
  private static final int COLUMN = 14;

  private ComparisonReport() {}

  public static List<String> of(
      Comparison comparison, Trace first, Trace second, Language language) {
    Words words = Words.of("compare", language);
    List<String> lines = new ArrayList<>();
    comparison.sides().forEach(side -> lines.add(side.letter() + "  " + side.label(language)));
    lines.add("");
    Parting parting = comparison.parting();
    if (parting == null) {
      lines.add(words.get("same"));
    } else {
      lines.add(words.get("part.after", parting.time(), parting.agreed()));
      lines.addAll(linesFrom(parting, comparison.first(), first, words));
      lines.addAll(linesFrom(parting, comparison.second(), second, words));
    }
    lines.add("");
    int titles =
        Arrays.stream(Measure.values())
            .mapToInt(measure -> columnsOf(measure.title(language)))
            .max()
            .orElse(0);
    lines.add(row("", titles, comparison.sides().stream().map(Side::letter)));
    for (Measure measure : Measure.values()) {
      lines.add(
          row(
              measure.title(language),
              titles,
              comparison.sides().stream().map(side -> measure.format(side.measured(measure)))));
    }
    lines.addAll(comparison.errors(language));
    return lines;
  }

  private static List<String> linesFrom(Parting parting, Side side, Trace trace, Words words) {
    List<String> lines =
        Transcript.of(trace).stream()
            .skip(parting.agreed())
            .limit(LINES_SHOWN)
            .map(Transcript.Line::toString)
            .toList();
    return (lines.isEmpty() ? List.of(words.get("ended")) : lines)
        .stream().map(line -> side.letter() + "  " + line).toList();
  }

  private static String row(String title, int width, Stream<String> cells) {
    return title
        + " ".repeat(width - columnsOf(title))
        + cells
            .map(cell -> " ".repeat(Math.max(1, COLUMN - cell.length())) + cell)
            .collect(joining());
  }

  /** A terminal gives a Korean syllable two columns. */
  private static int columnsOf(String text) {
    return text.codePoints()
        .map(letter -> Character.UnicodeScript.of(letter) == Character.UnicodeScript.HANGUL ? 2 : 1)
        .sum();
  }
}
