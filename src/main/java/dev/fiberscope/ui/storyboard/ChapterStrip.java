package dev.fiberscope.ui.storyboard;

import static dev.fiberscope.ui.settings.Styling.styled;

import dev.fiberscope.runs.Storyboard;
import dev.fiberscope.ui.settings.Appearance;
import java.util.function.BiConsumer;
import javafx.css.PseudoClass;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/**
 * A talk's chapters as a column of thumbnails, which are moved by dragging or with Alt and an arrow
 * key.
 */
final class ChapterStrip extends ListView<Storyboard.Entry> {
  private static final double WIDTH = 192;
  private static final PseudoClass FAULTY = PseudoClass.getPseudoClass("faulty");
  private static final PseudoClass TARGET = PseudoClass.getPseudoClass("target");

  private final Appearance appearance;
  private final BiConsumer<Integer, Integer> mover;

  /** {@code mover} is asked to move the chapter at one index to another. */
  ChapterStrip(Appearance appearance, BiConsumer<Integer, Integer> mover) {
    this.appearance = appearance;
    this.mover = mover;
    setId("chapter-strip");
    accessibleTextProperty().bind(appearance.text("talk.chapters"));
    styled(this, "chapter-strip");
    setMinWidth(WIDTH + 40);
    setMaxWidth(WIDTH + 40);
    setCellFactory(_ -> new Cell());
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        press -> {
          if (press.isAltDown()
              && (press.getCode() == KeyCode.UP || press.getCode() == KeyCode.DOWN)) {
            int from = getSelectionModel().getSelectedIndex();
            mover.accept(from, from + (press.getCode() == KeyCode.UP ? -1 : 1));
            press.consume();
          }
        });
  }

  private final class Cell extends ListCell<Storyboard.Entry> {
    private final Thumbnail picture = new Thumbnail(WIDTH);

    Cell() {
      setContentDisplay(ContentDisplay.TOP);
      setPrefWidth(WIDTH);
      setOnDragDetected(_ -> startFullDrag());
      setOnMouseDragEntered(_ -> pseudoClassStateChanged(TARGET, true));
      setOnMouseDragExited(_ -> pseudoClassStateChanged(TARGET, false));
      // Pressing on the dragged chapter has selected it.
      setOnMouseDragReleased(
          _ ->
              mover.accept(
                  getSelectionModel().getSelectedIndex(),
                  Math.min(getIndex(), getItems().size() - 1)));
    }

    @Override
    protected void updateItem(Storyboard.@Nullable Entry entry, boolean empty) {
      super.updateItem(entry, empty);
      boolean faulty = entry != null && !entry.faults().isEmpty();
      pseudoClassStateChanged(FAULTY, faulty);
      setGraphic(entry == null ? null : picture);
      setText(
          entry == null
              ? null
              : (faulty ? "⚠ " : "")
                  + (getIndex() + 1)
                  + "  "
                  + entry.chapter().title().in(appearance.language().get()).replace("`", ""));
      picture.show(entry == null ? null : entry.state());
    }
  }
}
