package dev.fiberscope.ui.editor;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.SelectionImpl;

/**
 * Lights the bracket at the caret with its partner, and keeps brackets in line as they are typed.
 */
final class Brackets {
  private static final String OPENING = "([{";
  private static final String CLOSING = ")]}";

  /** A partner further away than this is not looked for, so that the caret stays quick. */
  private static final int REACH = 20_000;

  private final CodeArea area;
  private final List<SelectionImpl<Collection<String>, String, Collection<String>>> lights;

  Brackets(CodeArea area) {
    this.area = area;
    lights =
        Stream.of("bracket", "partner")
            .map(
                name ->
                    new SelectionImpl<>(name, area, path -> path.getStyleClass().add("bracket")))
            .toList();
    lights.forEach(area::addSelection);
    // The text is coloured after the caret has moved, and the colours tell code from strings.
    area.caretPositionProperty().subscribe((_, _) -> Platform.runLater(this::light));
    area.addEventFilter(
        KeyEvent.KEY_TYPED, typed -> Platform.runLater(() -> align(typed.getCharacter())));
  }

  void goToPartner() {
    int partner = partnerOf(atCaret());
    if (partner >= 0) {
      area.moveTo(partner);
      area.requestFollowCaret();
    }
  }

  private void light() {
    int bracket = atCaret();
    int partner = partnerOf(bracket);
    if (partner < 0) {
      lights.forEach(light -> light.selectRange(0, 0));
    } else {
      lights.getFirst().selectRange(bracket, bracket + 1);
      lights.getLast().selectRange(partner, partner + 1);
    }
  }

  /** A closing bracket that begins its line goes under the start of its partner's. */
  private void align(String typed) {
    int caret = area.getCaretPosition();
    String before = area.getText(caret - area.getCaretColumn(), caret);
    int partner =
        CLOSING.contains(typed) && before.strip().equals(typed) ? partnerOf(caret - 1) : -1;
    if (partner >= 0) {
      String text = area.getText();
      area.replaceText(
          caret - before.length(),
          caret,
          LineEdits.indentOf(text.substring(text.lastIndexOf('\n', partner) + 1, partner)) + typed);
    }
  }

  private int atCaret() {
    int caret = area.getCaretPosition();
    return partnerOf(caret) >= 0 ? caret : caret - 1;
  }

  /** -1 if there is no bracket there, or it has no partner. */
  private int partnerOf(int at) {
    String text = area.getText();
    int depth = 0;
    int direction = at >= 0 && at < text.length() ? nesting(text, at) : 0;
    for (int next = at;
        direction != 0 && next >= 0 && next < text.length() && Math.abs(next - at) < REACH;
        next += direction) {
      depth += nesting(text, next);
      if (depth == 0) {
        String pair = "" + text.charAt(Math.min(at, next)) + text.charAt(Math.max(at, next));
        return pair.matches("\\(\\)|\\[]|\\{}") ? next : -1;
      }
    }
    return -1;
  }

  private int nesting(String text, int at) {
    int change =
        OPENING.indexOf(text.charAt(at)) >= 0 ? 1 : CLOSING.indexOf(text.charAt(at)) >= 0 ? -1 : 0;
    return change != 0 && Colouring.isCode(area, at) ? change : 0;
  }
}
