package dev.fiberscope.ui.command;

import java.util.EnumSet;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Runs commands by their keys, and leaves to the focused control the keys that are its own. */
public final class Keyboard {
  /** The style class of a node in which a person types. */
  public static final String TYPING = "typing";

  private static final Set<KeyCode> PRESSES_A_BUTTON = EnumSet.of(KeyCode.SPACE, KeyCode.ENTER);

  private final Scene scene;
  private final Commands commands;
  private boolean ranCommand;

  private Keyboard(Scene scene, Commands commands) {
    this.scene = scene;
    this.commands = commands;
  }

  public static void listen(Scene scene, Commands commands) {
    scene.addEventFilter(KeyEvent.ANY, new Keyboard(scene, commands)::filter);
  }

  /** A key as people write it, in signs that the bundled fonts have. */
  public static String textOf(KeyCombination key) {
    return key.getDisplayText()
        .replace("↵", "Enter")
        .replace("Escape", "Esc")
        .replaceFirst("^(Shift\\+|⇧)/$", "?");
  }

  private void filter(KeyEvent event) {
    if (event.getEventType().equals(KeyEvent.KEY_TYPED)) {
      // The letter of a key that has just opened a search must not be typed into it.
      if (ranCommand) {
        event.consume();
      }
      return;
    }
    if (event.getEventType().equals(KeyEvent.KEY_PRESSED)
        && commands.asked().getValue() == null
        && !belongsTo(scene.getFocusOwner(), event)) {
      commands.press(event);
    }
    ranCommand = event.isConsumed();
  }

  private static boolean belongsTo(@Nullable Node focused, KeyEvent press) {
    KeyCode code = press.getCode();
    if (focused == null || code.isFunctionKey() || code == KeyCode.ESCAPE) {
      return false;
    }
    if (focused instanceof TextInputControl || focused.getStyleClass().contains(TYPING)) {
      // A clicker's page keys work even while the speaker types. AltGr arrives as Ctrl with Alt.
      boolean pages = code == KeyCode.PAGE_UP || code == KeyCode.PAGE_DOWN;
      return !pages && (!press.isShortcutDown() || press.isAltDown() || code.isNavigationKey());
    }
    // A button that was only clicked does not take Space away from Play.
    return focused instanceof ButtonBase
        && focused.isFocusVisible()
        && !press.isShortcutDown()
        && PRESSES_A_BUTTON.contains(code);
  }
}
