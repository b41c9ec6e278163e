package dev.fiberscope.ui.window;
import static dev.fiberscope.ui.settings.Styling.styled;
import static dev.fiberscope.ui.settings.Styling.shownWhile;

import dev.fiberscope.ui.command.Controls;
import dev.fiberscope.ui.session.LiveUse;
import dev.fiberscope.ui.session.Session;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
/** The button between Live and stepping, and the menu of the inputs that are kept. */
final class LiveSwitch extends HBox {
  LiveSwitch(Session session, Controls controls) {
    LiveUse live = session.live();
    Button button = styled(controls.iconButton("live", Feather.MOUSE_POINTER), "filled");
    button.textProperty().bind(session.appearance().text("button.live"));
    live.phase().subscribe(_ -> button.pseudoClassStateChanged(PseudoClass.getPseudoClass("selected"), live.isOn()));
    MenuButton inputs = controls.menu("inputs", Menus.LAYOUTS);
    inputs.textProperty().bind(live.visit().flatMap(visit -> session.appearance().text("live.inputs", visit.gestures().size())));
    getChildren().addAll(shownWhile(inputs, live.visit().map(visit -> !visit.gestures().isEmpty())), button);
    inputs.disableProperty().bind(session.commands().get("live.save").enabled().map(enabled -> !enabled));
    getStyleClass().add("group");
    setMinWidth(USE_PREF_SIZE);
  }
}
