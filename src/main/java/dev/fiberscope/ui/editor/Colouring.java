package dev.fiberscope.ui.editor;

import dev.fiberscope.ui.draw.Syntax;
import dev.fiberscope.ui.draw.Syntax.Token;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.control.IndexRange;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/**
 * Styles the editor's text. It restyles only what changed, so a long file types as fast as a short
 * one.
 */
final class Colouring {
  /** The code font has no Hangul, so those stretches are set in the other one. */
  private static final Pattern SCRIPTS = Pattern.compile("(\\p{IsHangul}+)|\\P{IsHangul}+");

  private record Stretch(int length, List<String> classes) {}

  private final CodeArea area;
  private List<Stretch> applied = List.of();

  Colouring(CodeArea area) {
    this.area = area;
  }

  /**
   * Brings the styles up to date.
   *
   * @param edited text that is new, and so has no style yet
   * @param underlined where the problem is; empty if there is none
   */
  void update(IndexRange edited, IndexRange underlined) {
    List<Stretch> wanted = stretches(area.getText(), underlined);
    int most = Math.min(wanted.size(), applied.size());
    int head = 0;
    int from = 0;
    while (head < most
        && wanted.get(head).equals(applied.get(head))
        && from + wanted.get(head).length <= edited.getStart()) {
      from += wanted.get(head++).length;
    }
    int end = wanted.size();
    int to = area.getLength();
    for (int old = applied.size();
        Math.min(end, old) > head
            && wanted.get(end - 1).equals(applied.get(old - 1))
            && to - wanted.get(end - 1).length >= edited.getEnd();
        old--) {
      to -= wanted.get(--end).length;
    }
    applied = wanted;
    if (head < end) {
      var spans = new StyleSpansBuilder<Collection<String>>();
      wanted.subList(head, end).forEach(stretch -> spans.add(stretch.classes, stretch.length));
      area.setStyleSpans(from, spans.create());
    }
  }

  private static List<Stretch> stretches(String text, IndexRange underlined) {
    List<Stretch> stretches = new ArrayList<>();
    int offset = 0;
    for (Token token : Syntax.tokens(text)) {
      for (Matcher script = SCRIPTS.matcher(token.text()); script.find(); ) {
        String ink = token.ink().styleName();
        List<String> classes = script.start(1) < 0 ? List.of(ink) : List.of(ink, "hangul");
        int start = offset + script.start();
        int end = offset + script.end();
        int lineFrom = Math.clamp(underlined.getStart(), start, end);
        int lineTo = Math.clamp(underlined.getEnd(), start, end);
        add(stretches, lineFrom - start, classes);
        if (lineTo > lineFrom) {
          add(
              stretches,
              lineTo - lineFrom,
              Stream.concat(classes.stream(), Stream.of("problem")).toList());
        }
        add(stretches, end - lineTo, classes);
      }
      offset += token.text().length();
    }
    return stretches;
  }

  private static void add(List<Stretch> stretches, int length, List<String> classes) {
    if (length > 0) {
      stretches.add(new Stretch(length, classes));
    }
  }
}
