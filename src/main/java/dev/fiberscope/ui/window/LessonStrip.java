package dev.fiberscope.ui.window;

import static dev.fiberscope.ui.settings.Styling.shownWhile;
import static dev.fiberscope.ui.settings.Styling.styled;

import dev.fiberscope.simulation.Settings;
import dev.fiberscope.story.Card;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.lesson.Chapter;
import dev.fiberscope.story.lesson.Question;
import dev.fiberscope.ui.command.Controls;
import dev.fiberscope.ui.session.Session;
import dev.fiberscope.ui.session.Tour;
import dev.fiberscope.ui.settings.Phrase;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The current chapter above the board: its words, its question, and the way to the next. */
final class LessonStrip extends HBox {
  private final Session session;
  private final Label position = styled(new Label(), "muted", "position");
  private final Label title = styled(new Label(), "strong");
  private final ProseView text = new ProseView();
  private final FlowPane choices = styled(new FlowPane(), "choices");
  private final BooleanProperty atLastChapter = new SimpleBooleanProperty();

  LessonStrip(Session session, Controls controls) {
    this.session = session;
    Tour tour = session.tour();
    position.setId("chapter-position");
    title.setId("chapter-title");
    text.setId("chapter-text");
    VBox body =
        styled(
            new VBox(text, shownWhile(choices, Bindings.isNotEmpty(choices.getChildren()))),
            "body");
    // Its height is worked out at its preferred width, so it asks for all that there is.
    body.setPrefWidth(Short.MAX_VALUE);

    MenuButton chapters = styled(controls.optionsMenu("chapters"), "plain");
    chapters.setGraphic(new FontIcon(Feather.LIST));
    ObservableValue<Boolean> lessonOver =
        session
            .commands()
            .get("next-lesson")
            .enabled()
            .flatMap(more -> atLastChapter.map(last -> last && more));
    HBox buttons =
        styled(
            new HBox(
                chapters,
                controls.iconButton("previous-chapter", Feather.ARROW_LEFT),
                shownWhile(
                    styled(controls.iconButton("next-chapter", Feather.ARROW_RIGHT), "filled"),
                    lessonOver.map(over -> !over)),
                shownWhile(styled(controls.textButton("next-lesson"), "filled"), lessonOver)),
            "group");
    buttons.setMinWidth(USE_PREF_SIZE);
    getChildren().addAll(styled(new VBox(position, title), "heading"), body, buttons);
    getStyleClass().add("lesson-strip");
    shownWhile(this, tour.chapter().map(_ -> true).orElse(false));
    Stream.of(
            tour.chapter(),
            tour.guesses(),
            session.playback().pacing(),
            session.run().loaded(),
            session.appearance().language())
        .forEach(cause -> cause.addListener((_, _, _) -> show()));
    show();
  }

  private void show() {
    Tour tour = session.tour();
    Chapter chapter = tour.chapter().getValue();
    if (chapter == null) {
      return;
    }
    Language language = session.appearance().language().get();
    int count = tour.chapters().size();
    atLastChapter.set(tour.position() == count - 1);
    title.setText(chapter.title().in(language).replace("`", ""));
    List<Card> cards = session.playback().pacing().getValue().cards();
    int index = Math.max(0, session.playback().card().getValue());
    // A card's text has the answer that this run gives, or why the chapter has no place in it.
    text.show(
        index < cards.size() && !cards.get(index).asks()
            ? cards.get(index).text()
            : chapter.text().in(language));
    Optional<String> mark = markOf(chapter);
    Phrase place = Phrase.of("lesson.position", tour.position() + 1, count);
    position.setText(
        place.in(language)
            + mark.map(key -> " · " + Phrase.of("lesson." + key).in(language)).orElse(""));
    for (String state : List.of("predict", "right", "wrong")) {
      position.pseudoClassStateChanged(
          PseudoClass.getPseudoClass(state), mark.equals(Optional.of(state)));
    }
    showChoices(chapter.question(), language);
  }

  /** What there is to say beside the chapter's number. */
  private Optional<String> markOf(Chapter chapter) {
    Question answered = chapter.answers();
    Integer guess = answered == null ? null : session.tour().guesses().getValue().get(answered);
    if (answered != null && guess != null) {
      return Optional.of(
          guess == answered.answerIn(session.run().loaded().getValue().run().trace())
              ? "right"
              : "wrong");
    }
    if (chapter.question() != null) {
      return Optional.of("predict");
    }
    boolean changed =
        session.document().edited().getValue() || !session.overrides().get().equals(Settings.NONE);
    return changed ? Optional.of("edited") : Optional.empty();
  }

  private void showChoices(@Nullable Question question, Language language) {
    choices.getChildren().clear();
    for (int choice = 0; question != null && choice < question.choices().size(); choice++) {
      String key = LessonCommands.CHOICE_KEYS.get(choice);
      var button =
          styled(
              new Button(
                  question.choices().get(choice).in(language).replace("`", ""),
                  styled(new Label(key), "muted")),
              "quiet",
              "filled");
      button.setId("answer-" + key);
      button.setMnemonicParsing(false);
      button.setAccessibleText(key + ": " + button.getText());
      button.setOnAction(_ -> session.commands().get("answer-" + key).run());
      button.pseudoClassStateChanged(
          PseudoClass.getPseudoClass("guessed"),
          session.tour().guesses().getValue().getOrDefault(question, -1) == choice);
      choices.getChildren().add(button);
    }
  }
}
