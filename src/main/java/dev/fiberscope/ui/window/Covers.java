package dev.fiberscope.ui.window;

import dev.fiberscope.ui.command.Commands;
import dev.fiberscope.ui.command.Controls;
import dev.fiberscope.ui.home.HelpSheet;
import dev.fiberscope.ui.home.HomeScreen;
import dev.fiberscope.ui.session.Session;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/** Lays the home screen and the help over the window. While either shows, the keys are its own. */
final class Covers extends StackPane {
  /** The commands that make sense with no run in sight. */
  private static final Set<String> ANYWHERE =
      Set.of(
          "home",
          "help",
          "back",
          "palette",
          "quit",
          "new",
          "open",
          "open-folder",
          "recent",
          "lessons",
          "theme",
          "language",
          "text-size",
          "larger-text",
          "smaller-text",
          "reduced-motion");

  private final Session session;
  private final Controls controls;
  private final Node beneath;
  private final Node board;
  private final BooleanProperty helping = new SimpleBooleanProperty();

  Covers(Session session, Controls controls, Node beneath, Node board) {
    this.session = session;
    this.controls = controls;
    this.beneath = beneath;
    this.board = board;
    setPickOnBounds(false);
    setMinSize(0, 0);
    Commands commands = session.commands();
    commands.add(
        "home",
        () -> session.atHome().set(!session.atHome().get() || !session.isOpen()),
        "Shortcut+Shift+H");
    commands.add("help", () -> helping.set(!helping.get()), "Shift+Slash", "F1");
    Stream.of(commands.asked(), session.openings(), session.atHome())
        .forEach(cause -> cause.addListener((_, _, _) -> helping.set(false)));
    Stream.of(session.atHome(), helping, session.appearance().language())
        .forEach(cause -> cause.addListener((_, _, _) -> show()));
  }

  /** Takes the top one away, and says whether there was one. */
  boolean lift() {
    boolean covered = !getChildren().isEmpty();
    if (helping.get()) {
      helping.set(false);
    } else if (session.isOpen()) {
      session.atHome().set(false);
    }
    return covered;
  }

  void show() {
    boolean wasCovered = !getChildren().isEmpty();
    getChildren().clear();
    if (session.atHome().get()) {
      getChildren().add(new HomeScreen(session, controls));
    }
    if (helping.get()) {
      getChildren().add(new HelpSheet(session, controls, () -> helping.set(false)));
    }
    beneath.setVisible(!session.atHome().get());
    session.commands().allowOnly(getChildren().isEmpty() ? _ -> true : ANYWHERE::contains);
    if (!getChildren().isEmpty()) {
      session.playback().pause();
      session.live().leave();
      // What a scroll pane holds joins the scene only once it is styled.
      applyCss();
      getChildren().getLast().requestFocus();
    } else if (wasCovered) {
      board.requestFocus();
    }
  }
}
