package dev.fiberscope.ui.window;

import static dev.fiberscope.ui.settings.Styling.shownWhile;
import static dev.fiberscope.ui.settings.Styling.styled;

import dev.fiberscope.ui.command.Controls;
import dev.fiberscope.ui.session.LiveUse;
import dev.fiberscope.ui.session.Session;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import org.kordamp.ikonli.feather.Feather;

/** The top bar's controls for Live. */
record LiveControls(Session session, Controls controls) {
  /** Between Live and stepping. */
  Button toggle() {
    LiveUse live = session.live();
    Button button = styled(controls.iconButton("live", Feather.MOUSE_POINTER), "filled");
    button.textProperty().bind(session.appearance().text("button.live"));
    live.phase()
        .subscribe(
            _ ->
                button.pseudoClassStateChanged(
                    PseudoClass.getPseudoClass("selected"), live.isOn()));
    return button;
  }

  /** What can be done with the inputs that are kept, while there are any. */
  MenuButton inputs() {
    MenuButton inputs = controls.menu("inputs", Menus.LAYOUTS);
    inputs
        .textProperty()
        .bind(
            session
                .live()
                .visit()
                .flatMap(
                    visit -> session.appearance().text("live.inputs", visit.gestures().size())));
    return shownWhile(inputs, session.commands().get("live.save").enabled());
  }
}
