package dev.fiberscope.ui.editor;

import dev.fiberscope.picture.draw.Ink;
import dev.fiberscope.picture.draw.Syntax;
import dev.fiberscope.picture.draw.Syntax.Token;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.application.Platform;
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

  /** A longer text would delay each key, so it is read off the window's thread. */
  private static final int READ_AT_ONCE = 8_000;

  private record Stretch(int length, List<String> classes) {}

  private final CodeArea area;
  private List<Stretch> applied = List.of();
  private IndexRange underlined = CodeEditor.NOWHERE;
  private int untouchedHead = Integer.MAX_VALUE;
  private int untouchedTail = Integer.MAX_VALUE;
  private int changes;
  private boolean reading;

  Colouring(CodeArea area) {
    this.area = area;
  }

  /** Takes note of new text, which has no style yet. The problem may have gone with the edit. */
  void edited(int from, int to) {
    untouchedHead = Math.min(untouchedHead, from);
    untouchedTail = Math.min(untouchedTail, area.getLength() - to);
    underlined = CodeEditor.NOWHERE;
    update();
  }

  void underline(IndexRange range) {
    if (!range.equals(underlined)) {
      underlined = range;
      update();
    }
  }

  /** Whether a character is outside strings and comments, as far as it has been coloured. */
  static boolean isCode(CodeArea area, int at) {
    return Stream.of(Ink.STRING, Ink.COMMENT)
        .map(Ink::styleName)
        .noneMatch(area.getStyleOfChar(at)::contains);
  }

  IndexRange underlined() {
    return underlined;
  }

  private void update() {
    int change = ++changes;
    String text = area.getText();
    IndexRange range = underlined;
    if (text.length() <= READ_AT_ONCE) {
      apply(stretches(text, range));
    } else if (!reading) {
      reading = true;
      Thread.ofVirtual()
          .start(
              () -> {
                List<Stretch> wanted = stretches(text, range);
                Platform.runLater(
                    () -> {
                      reading = false;
                      if (change == changes) {
                        apply(wanted);
                      } else {
                        update();
                      }
                    });
              });
    }
  }

  private void apply(List<Stretch> wanted) {
    int most = Math.min(wanted.size(), applied.size());
    int head = 0;
    int from = 0;
    while (head < most
        && wanted.get(head).equals(applied.get(head))
        && from + wanted.get(head).length <= untouchedHead) {
      from += wanted.get(head++).length;
    }
    int end = wanted.size();
    int to = area.getLength();
    for (int old = applied.size();
        Math.min(end, old) > head
            && wanted.get(end - 1).equals(applied.get(old - 1))
            && to - wanted.get(end - 1).length >= area.getLength() - untouchedTail;
        old--) {
      to -= wanted.get(--end).length;
    }
    applied = wanted;
    untouchedHead = Integer.MAX_VALUE;
    untouchedTail = Integer.MAX_VALUE;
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
