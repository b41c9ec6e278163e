package dev.fiberscope.export.dialog;

import static dev.fiberscope.ui.settings.Styling.styled;

import dev.fiberscope.export.ExportRequest;
import dev.fiberscope.export.film.Captions;
import dev.fiberscope.export.film.Direction;
import dev.fiberscope.export.film.Shape;
import dev.fiberscope.picture.draw.Theme;
import dev.fiberscope.picture.view.Look;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.Words;
import dev.fiberscope.story.lesson.Chapter;
import dev.fiberscope.trace.Millis;
import dev.fiberscope.ui.playback.Playback;
import dev.fiberscope.ui.settings.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** The dialog's choices. Those that mean nothing for the chosen kind of file are disabled. */
final class ExportForm extends GridPane {
  private static final List<Integer> RATES = List.of(10, 15, 24, 25, 30, 50, 60);

  /** One end of the range. Its anchor is null for the run's own end. */
  private record End(String title, @Nullable String anchor) {}

  private final Subject subject;
  private final Words words;
  private final ComboBox<Kind> kind;
  private final ComboBox<Shape> shape;
  private final ComboBox<Theme> theme;
  private final ComboBox<End> from;
  private final ComboBox<End> to;
  private final ComboBox<Double> speed;
  private final ComboBox<Integer> rate;
  private final ComboBox<Captions> captions;
  private final CheckBox perChapter;
  private final CheckBox ownPanels;
  private final CheckBox notes;

  ExportForm(Subject subject) {
    this.subject = subject;
    Language language = subject.look().language();
    words = Words.of("export", language);
    boolean hasChapters = !subject.chapters().isEmpty();
    getStyleClass().add("form");
    List<Kind> kinds =
        Stream.of(Kind.values()).filter(each -> hasChapters || each != Kind.CHAPTERS).toList();
    kind = addChoice("kind", kinds, each -> words.get("kind." + Words.keyOf(each)));
    shape =
        addChoice(
            "size", List.of(Shape.values()), each -> words.get("shape." + each.id(), each.size()));
    theme =
        addChoice(
            "theme", List.of(Theme.values()), each -> Phrase.of("theme." + each.id()).in(language));
    from = addChoice("from", ends("dialog.start-of-run"), End::title);
    to = addChoice("to", ends("dialog.end-of-run"), End::title);
    speed = addChoice("speed", Playback.SPEEDS, each -> Millis.brief(each) + "×");
    rate = addChoice("rate", RATES, String::valueOf);
    captions =
        addChoice(
            "captions",
            List.of(Captions.values()),
            each -> words.get("captions." + Words.keyOf(each)));
    ownPanels = addSwitch("own-panels");
    perChapter = addSwitch("per-chapter");
    notes = addSwitch("notes");
    theme.setValue(subject.look().theme());
    speed.setValue(1.0);
    kind.valueProperty().subscribe(chosen -> suit(chosen, hasChapters));
  }

  /** Hears of each choice that may change the picture. */
  void onChange(Runnable listener) {
    Stream.of(kind, shape, theme, from, to, speed, captions)
        .forEach(choice -> choice.valueProperty().subscribe(listener));
    ownPanels.selectedProperty().subscribe(listener);
  }

  Kind kind() {
    return kind.getValue();
  }

  Direction direction() {
    Look look = subject.look();
    return new Direction(
        shape.getValue().size(),
        new Look(theme.getValue(), look.language(), look.textScale(), false),
        ownPanels.isSelected() ? subject.panels() : List.of(),
        captions.getValue(),
        subject.detail(),
        speed.getValue());
  }

  boolean notes() {
    return notes.isSelected() && !notes.isDisable();
  }

  ExportRequest.Extent extent() {
    if (kind().isStill()) {
      return new ExportRequest.Still(subject.picture(), 1);
    }
    return new ExportRequest.Moving(
        from.isDisable() ? null : from.getValue().anchor,
        to.isDisable() ? null : to.getValue().anchor,
        rate.getValue(),
        perChapter.isSelected() && !perChapter.isDisable());
  }

  private void suit(Kind chosen, boolean hasChapters) {
    shape.setValue(chosen.format().usualShape());
    rate.getItems()
        .setAll(RATES.stream().filter(each -> each <= chosen.format().highestRate()).toList());
    rate.setValue(chosen.format().usualRate());
    Stream.of(shape, captions, ownPanels)
        .forEach(choice -> choice.setDisable(!chosen.hasPictures()));
    theme.setDisable(!chosen.hasPictures() && chosen != Kind.SITE);
    Stream.of(from, to).forEach(choice -> choice.setDisable(!chosen.isTimed()));
    speed.setDisable(!chosen.isTimed() || chosen == Kind.SLIDES);
    notes.setDisable(chosen != Kind.SLIDES || !hasChapters);
    rate.setDisable(!chosen.hasFrames());
    perChapter.setDisable(!chosen.isVideo() || !hasChapters);
  }

  private List<End> ends(String ownEnd) {
    double time = subject.loaded().run().trace().time(subject.step());
    List<End> ends = new ArrayList<>();
    ends.add(new End(words.get(ownEnd), null));
    ends.add(new End(words.get("dialog.playhead", time), subject.playhead()));
    int number = 0;
    for (Chapter chapter : subject.chapters()) {
      String title = chapter.title().in(subject.look().language()).replace("`", "");
      ends.add(new End(words.get("dialog.chapter", ++number, title), "chapter " + number));
    }
    return ends;
  }

  private <T> ComboBox<T> addChoice(String id, List<T> values, Function<T, String> name) {
    var choice = new ComboBox<>(FXCollections.observableArrayList(values));
    choice.setId("export-" + id);
    choice.setVisibleRowCount(Kind.values().length);
    choice.setValue(values.getFirst());
    choice.setConverter(
        new StringConverter<>() {
          @Override
          public String toString(@Nullable T value) {
            return value == null ? "" : name.apply(value);
          }

          @Override
          public T fromString(String text) {
            throw new UnsupportedOperationException("The choice cannot be typed in");
          }
        });
    var label = styled(new Label(words.get("dialog." + id)), "muted");
    label.setLabelFor(choice);
    label.disableProperty().bind(choice.disableProperty());
    addRow(getRowCount(), label, choice);
    return choice;
  }

  private CheckBox addSwitch(String id) {
    var box = new CheckBox(words.get("dialog." + id));
    box.setId("export-" + id);
    add(box, 0, getRowCount(), 2, 1);
    return box;
  }
}
