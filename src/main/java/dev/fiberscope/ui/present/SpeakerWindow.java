package dev.fiberscope.ui.present;

import static dev.fiberscope.ui.settings.Styling.shownWhile;
import static dev.fiberscope.ui.settings.Styling.styled;

import dev.fiberscope.story.Language;
import dev.fiberscope.story.lesson.Chapter;
import dev.fiberscope.story.lesson.Question;
import dev.fiberscope.ui.command.Controls;
import dev.fiberscope.ui.command.Keyboard;
import dev.fiberscope.ui.session.ChapterWalk;
import dev.fiberscope.ui.session.Session;
import dev.fiberscope.ui.settings.Appearance;
import dev.fiberscope.ui.settings.Phrase;
import dev.fiberscope.ui.settings.Styling;
import dev.fiberscope.ui.window.MainWindow;
import dev.fiberscope.ui.window.ProseView;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/**
 * What only the speaker sees: the notes, the next chapter and the time. The clicker works here too.
 */
final class SpeakerWindow {
  private static final Dimension2D SIZE = new Dimension2D(640, 420);

  private final Session session;
  private final Stage talk;
  private final Scene scene;
  private final Presentation presentation;
  private @Nullable Stage open;
  private final Label position = styled(new Label(), "muted");
  private final Label title = styled(new Label(), "strong", "title");
  private final ProseView words = styled(new ProseView(), "words");
  private final ProseView notes = styled(new ProseView(), "notes");
  private final Label next = styled(new Label(), "strong");
  private final Label elapsed = styled(Styling.whole(new Label()), "elapsed");
  private final Timeline ticks;

  SpeakerWindow(MainWindow window, Presentation presentation) {
    session = window.session();
    talk = window.stage();
    this.presentation = presentation;
    Appearance appearance = session.appearance();
    ticks =
        new Timeline(
            new KeyFrame(Duration.ZERO, _ -> elapsed.setText(presentation.elapsed())),
            new KeyFrame(Duration.millis(500)));
    ticks.setCycleCount(Animation.INDEFINITE);
    notes.setId("notes");
    next.setId("next");
    elapsed.setId("elapsed");
    elapsed.accessibleHelpProperty().bind(appearance.text("speaker.elapsed"));

    var scroller = new ScrollPane(styled(new VBox(notes, words), "texts"));
    scroller.setFitToWidth(true);
    VBox.setVgrow(scroller, Priority.ALWAYS);
    Controls controls = window.controls();
    var root =
        new VBox(
            row(
                new VBox(position, title),
                elapsed,
                controls.iconButton("reset-timer", Feather.ROTATE_CCW)),
            shownWhile(
                Styling.label(appearance.text("speaker.blanked"), "warning"), presentation.blank()),
            scroller,
            row(
                new VBox(Styling.label(appearance.text("speaker.next"), "muted"), next),
                controls.iconButton("blank", Feather.EYE_OFF),
                controls.iconButton("clicker-back", Feather.ARROW_LEFT),
                styled(controls.iconButton("clicker-next", Feather.ARROW_RIGHT), "primary")));
    scene = new Scene(styled(root, "speaker"), SIZE.getWidth(), SIZE.getHeight());
    Styling.apply(scene, appearance);
    Keyboard.listen(scene, session.commands());

    Stream.of(session.walk().chapter(), session.walk().openRun(), appearance.language())
        .forEach(cause -> cause.addListener((_, _, _) -> update()));
    update();
  }

  /**
   * Opens in the middle of the speaker's own screen, or in a corner above the talk on a shared one.
   */
  void show(Rectangle2D screen, boolean shared) {
    var stage = new Stage();
    open = stage;
    // On macOS only an owned window floats over a full screen, but it also follows its owner's
    // screen.
    stage.initOwner(shared ? talk : null);
    stage.setScene(scene);
    stage.titleProperty().bind(session.appearance().text("command.speaker"));
    stage.setOnCloseRequest(_ -> presentation.speaker().set(false));
    double share = shared ? 1 : 0.5;
    stage.setAlwaysOnTop(shared);
    stage.setX(screen.getMinX() + (screen.getWidth() - SIZE.getWidth()) * share);
    stage.setY(screen.getMinY() + (shared ? 0 : (screen.getHeight() - SIZE.getHeight()) / 2));
    stage.show();
    ticks.play();
  }

  void hide() {
    ticks.stop();
    if (open != null) {
      open.hide();
    }
  }

  private void update() {
    Language language = session.appearance().language().get();
    ChapterWalk walk = session.walk();
    Chapter chapter = walk.chapter().getValue();
    position.setText(
        chapter == null
            ? ""
            : Phrase.of("lesson.position", walk.position() + 1, walk.chapters().size())
                .in(language));
    title.setText(chapter == null ? session.title().getValue() : titleOf(chapter, language));
    words.show(chapter == null ? "" : wordsOf(chapter, language));
    notes.show(
        chapter == null || chapter.notes().isEmpty()
            ? Phrase.of("speaker.no-notes").in(language)
            : chapter.notes().in(language));
    next.setText(
        walk.upcoming(language).orElse(Phrase.of("speaker.end").in(language)).replace("`", ""));
  }

  private static String wordsOf(Chapter chapter, Language language) {
    Question question = chapter.question();
    return chapter.text().in(language) + (question == null ? "" : " " + question.crib(language));
  }

  private static String titleOf(Chapter chapter, Language language) {
    return chapter.title().in(language).replace("`", "");
  }

  private static HBox row(Node wide, Node... rest) {
    var row = styled(new HBox(wide), "row");
    HBox.setHgrow(wide, Priority.ALWAYS);
    row.getChildren().addAll(rest);
    return row;
  }
}
