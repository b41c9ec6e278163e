package dev.fiberscope.ui.window;

import static dev.fiberscope.ui.settings.Styling.styled;

import javafx.scene.AccessibleRole;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** A paragraph of a lesson, with what stands between backticks set as code. */
public final class ProseView extends TextFlow {
  public ProseView() {
    getStyleClass().add("prose");
    setAccessibleRole(AccessibleRole.TEXT);
  }

  public void show(String prose) {
    getChildren().clear();
    String[] parts = prose.split("`", -1);
    for (int index = 0; index < parts.length; index++) {
      // The code font has no Hangul.
      boolean code = index % 2 == 1 && !parts[index].matches("(?s).*\\p{IsHangul}.*");
      Text text = styled(new Text(parts[index]), "text");
      getChildren().add(code ? styled(text, "code") : text);
    }
    setAccessibleText(prose.replace("`", ""));
  }
}
