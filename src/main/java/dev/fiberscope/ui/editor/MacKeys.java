package dev.fiberscope.ui.editor;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.NavigationActions.SelectionPolicy;

/** The caret keys of macOS, which RichTextFX lacks or binds as on Windows. */
final class MacKeys {
  static final boolean APPLY = System.getProperty("os.name").startsWith("Mac");

  private static final Pattern NEXT_WORD = Pattern.compile("(?U)[^\\w$]*+[\\w$]*+");

  private MacKeys() {}

  /** Says whether the key was one of them. */
  static boolean handle(CodeArea area, KeyEvent press) {
    boolean command = press.isMetaDown();
    if (command == press.isAltDown() || press.isControlDown()) {
      return false;
    }
    SelectionPolicy policy = press.isShiftDown() ? SelectionPolicy.ADJUST : SelectionPolicy.CLEAR;
    KeyCode key = press.getCode();
    if (key == KeyCode.LEFT) {
      back(area, command, policy);
    } else if (key == KeyCode.RIGHT && command) {
      area.paragraphEnd(policy);
    } else if (key == KeyCode.RIGHT) {
      area.moveTo(
          area.getCaretPosition() + wordLength(area.getText().substring(area.getCaretPosition())),
          policy);
    } else if (key == KeyCode.UP && command) {
      area.start(policy);
    } else if (key == KeyCode.DOWN && command) {
      area.end(policy);
    } else if (key == KeyCode.BACK_SPACE) {
      if (area.getSelection().getLength() == 0) {
        back(area, command, SelectionPolicy.ADJUST);
      }
      area.replaceSelection("");
    } else {
      return false;
    }
    area.requestFollowCaret();
    return true;
  }

  private static void back(CodeArea area, boolean wholeLine, SelectionPolicy policy) {
    if (wholeLine) {
      area.paragraphStart(policy);
    } else {
      int caret = area.getCaretPosition();
      area.moveTo(caret - wordLength(new StringBuilder(area.getText(0, caret)).reverse()), policy);
    }
  }

  /** How far it is to the end of the first word. */
  private static int wordLength(CharSequence text) {
    Matcher word = NEXT_WORD.matcher(text);
    return word.lookingAt() ? word.end() : 0;
  }
}
