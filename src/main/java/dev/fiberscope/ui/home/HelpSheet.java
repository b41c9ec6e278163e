package dev.fiberscope.ui.home;

import static dev.fiberscope.ui.settings.Styling.styled;

import dev.fiberscope.picture.draw.Ink;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.Panel;
import dev.fiberscope.story.Words;
import dev.fiberscope.ui.command.Command;
import dev.fiberscope.ui.command.Controls;
import dev.fiberscope.ui.session.Session;
import dev.fiberscope.ui.settings.Phrase;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** What the panels on screen show, what the colours mean, and the keys that matter most. */
public final class HelpSheet extends StackPane {
  private static final List<Ink> COLOURS =
      List.of(
          Ink.DANGER,
          Ink.WARNING,
          Ink.PAINT,
          Ink.INPUT,
          Ink.SCHEDULER,
          Ink.REACT,
          Ink.MICROTASK,
          Ink.HOST,
          Ink.FOCUS);
  private static final List<String> KEYS =
      List.of(
          "play",
          "step",
          "step-back",
          "next-chapter",
          "live",
          "why",
          "edit",
          "back",
          "lessons",
          "home",
          "present",
          "palette");

  private final Language language;
  private final Button close;

  public HelpSheet(Session session, Controls controls, Runnable onClose) {
    language = session.appearance().language().get();
    close = styled(new Button(null, new FontIcon(Feather.X)), "quiet");
    close.setAccessibleText(say("help.close"));
    close.setOnAction(_ -> onClose.run());
    var spare = new Region();
    HBox.setHgrow(spare, Priority.ALWAYS);
    var top =
        styled(
            new HBox(
                styled(new Label(say("command.help")), "heading"),
                spare,
                styled(controls.textButton("palette"), "filled"),
                close),
            "header");
    List<Panel> shown =
        session.atHome().get()
            ? List.of(Panel.SCENE, Panel.PROGRAM, Panel.TIMELINE)
            : session.panels().shown();
    var columns =
        new ScrollPane(
            styled(
                new HBox(
                    column("help.looking", panels(shown)),
                    column("help.colours", COLOURS.stream().map(this::colour)),
                    column(
                        "help.keys",
                        KEYS.stream()
                            .flatMap(id -> session.commands().find(id).stream())
                            .map(this::key))),
                "columns"));
    columns.setFitToWidth(true);
    columns.setFitToHeight(true);
    VBox.setVgrow(columns, Priority.ALWAYS);
    getChildren().add(styled(new VBox(top, columns), "card"));
    setId("help-sheet");
    getStyleClass().add("help");
    setOnMousePressed(
        click -> {
          if (click.getTarget().equals(this)) {
            onClose.run();
          }
        });
  }

  @Override
  public void requestFocus() {
    close.requestFocus();
  }

  private VBox column(String title, Stream<Node> rows) {
    var column = styled(new VBox(styled(new Label(say(title)), "part")), "column");
    rows.forEach(column.getChildren()::add);
    HBox.setHgrow(column, Priority.ALWAYS);
    return column;
  }

  private Stream<Node> panels(List<Panel> shown) {
    // The scene by itself leaves room to explain its parts.
    List<Panel> named =
        shown.equals(List.of(Panel.SCENE))
            ? List.of(Panel.SCENE, Panel.TASK_QUEUE, Panel.STACK, Panel.LOOP)
            : shown;
    return Stream.concat(
        Stream.of(styled(new Label(say("help.intro")), "wrapped")),
        named.stream()
            .sorted()
            .map(
                panel ->
                    new VBox(
                        styled(new Label(panel.title(language)), "strong"),
                        styled(new Label(say("help.panel." + panel.id())), "muted", "wrapped"))));
  }

  private Node colour(Ink ink) {
    Region swatch = styled(new Region(), "swatch");
    swatch.setStyle("-fx-background-color: -" + ink.styleName());
    return styled(new Label(say("help.colour." + Words.keyOf(ink)), swatch), "wrapped", "colour");
  }

  private Node key(Command command) {
    return styled(
        new HBox(
            styled(new HBox(styled(new Label(command.keyText()), "key")), "keys"),
            styled(new Label(command.title().in(language)), "wrapped")),
        "binding");
  }

  private String say(String key) {
    return Phrase.of(key).in(language);
  }
}
