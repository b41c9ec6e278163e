package dev.fiberscope.ui.window;

import static dev.fiberscope.ui.settings.Styling.shownWhile;
import static dev.fiberscope.ui.settings.Styling.styled;

import dev.fiberscope.simulation.Setting;
import dev.fiberscope.simulation.Settings;
import dev.fiberscope.story.Language;
import dev.fiberscope.ui.command.Controls;
import dev.fiberscope.ui.playback.Breakpoints;
import dev.fiberscope.ui.playback.Playback;
import dev.fiberscope.ui.session.LiveUse;
import dev.fiberscope.ui.session.Session;
import dev.fiberscope.ui.settings.Phrase;
import dev.fiberscope.ui.settings.Styling;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The one row of controls: what is open, how it plays, and the rest. */
final class TopBar extends HBox {
  /** Below this width, in em, the tools lose their labels. */
  private static final double ROOMY = 90;

  private final Session session;
  private final Controls controls;
  private final HBox subject;
  private final HBox tools = styled(new HBox(), "group");

  TopBar(Session session, Controls controls) {
    this.session = session;
    this.controls = controls;
    subject = subject();
    HBox transport = transport();
    transport.setMinWidth(USE_PREF_SIZE);
    transport
        .disableProperty()
        .bind(session.live().phase().map(phase -> phase != LiveUse.Phase.OFF));
    tools.setMinWidth(USE_PREF_SIZE);
    // The two ends share the spare room, so a longer title does not push Play from under the
    // pointer.
    setHgrow(styled(subject, "subject"), Priority.ALWAYS);
    setHgrow(styled(tools, "tools"), Priority.ALWAYS);
    getChildren().addAll(subject, transport, tools);
    tools
        .getChildren()
        .addAll(
            iconMenu("view", Feather.LAYOUT),
            styled(controls.iconButton("help", Feather.HELP_CIRCLE), "filled"));
    getStyleClass().add("top-bar");
  }

  /** Puts a button at the far end of the row, before the help. */
  void add(Button button) {
    tools.getChildren().add(tools.getChildren().size() - 1, button);
  }

  void add(LiveControls live) {
    subject.getChildren().add(live.inputs());
    getChildren().add(1, live.toggle());
  }

  void fitTo(double ems) {
    pseudoClassStateChanged(PseudoClass.getPseudoClass("narrow"), ems < ROOMY);
  }

  private HBox subject() {
    Button lessons = styled(controls.iconButton("lessons", Feather.CHEVRON_DOWN), "filled");
    ObservableValue<Language> language = session.appearance().language();
    lessons.textProperty().bind(session.title());

    MenuButton settings = controls.menu("run", Menus.LAYOUTS);
    ObservableValue<Settings> used = session.run().loaded().map(loaded -> loaded.run().settings());
    settings
        .textProperty()
        .bind(language.flatMap(chosen -> used.map(values -> summary(values).in(chosen))));
    Label unreal = Styling.whole(Styling.label(session.appearance().text("run.unreal"), "unreal"));
    unreal.setId("unreal");
    return styled(
        new HBox(
            controls.iconButton("home", Feather.HOME),
            iconMenu("file", Feather.MENU),
            lessons,
            settings,
            shownWhile(unreal, used.map(values -> !values.isRealistic()))),
        "group");
  }

  private static Phrase summary(Settings settings) {
    return settings.has(Setting.HOST)
        ? Phrase.of(
            settings.isDevelopment() ? "run.summary.development" : "run.summary",
            settings.get(Setting.REACT),
            RunCommands.nameOf(Setting.HOST, settings.get(Setting.HOST)))
        : Phrase.of("menu.run");
  }

  private HBox transport() {
    Playback playback = session.playback();
    Button play = styled(controls.iconButton("play", Feather.PLAY), "primary");
    playback
        .playing()
        .subscribe(
            playing ->
                ((FontIcon) play.getGraphic()).setIconCode(playing ? Feather.PAUSE : Feather.PLAY));

    MenuButton unit = controls.optionsMenu("unit");
    unit.textProperty()
        .bind(
            session
                .appearance()
                .language()
                .flatMap(
                    language ->
                        session
                            .unit()
                            .map(
                                chosen ->
                                    Phrase.of("unit.chosen", chosen.title(language))
                                        .in(language))));
    MenuButton speed = controls.optionsMenu("speed");
    speed.textProperty().bind(session.speed().map(PlaybackCommands::speedText));

    MenuButton breakpoints = iconMenu("breakpoints", Feather.DISC);
    Breakpoints set = playback.breakpoints();
    breakpoints
        .textProperty()
        .bind(
            Bindings.createStringBinding(
                () -> set.count() == 0 ? "" : Integer.toString(set.count()),
                set.lines(),
                set.kinds()));
    return styled(
        new HBox(
            controls.iconButton("start", Feather.SKIP_BACK),
            controls.iconButton("step-back", Feather.CHEVRON_LEFT),
            play,
            controls.iconButton("step", Feather.CHEVRON_RIGHT),
            controls.iconButton("end", Feather.SKIP_FORWARD),
            unit,
            speed,
            breakpoints),
        "group");
  }

  private MenuButton iconMenu(String id, Ikon icon) {
    MenuButton menu = styled(controls.menu(id, Menus.LAYOUTS), "plain");
    menu.setGraphic(new FontIcon(icon));
    return menu;
  }
}
