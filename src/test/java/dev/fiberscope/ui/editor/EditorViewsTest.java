package dev.fiberscope.ui.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.ui.window.WindowRig;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class EditorViewsTest {
  @RegisterExtension final WindowRig rig = new WindowRig();

  @Test
  void showsTheFileThatThePlayheadIsIn() {
    String list =
        """
        export function List() {
          console.log('list');
          return <ul />;
        }
        """;
    String app =
        """
        import { List } from './List.jsx';
        export default function App() {
          console.log('app');
          return <List />;
        }
        """;
    rig.write("List.jsx", list);
    rig.launch(rig.write("App.jsx", app).toString());
    seek("log list");
    CodeArea imported = rig.node("#import");
    assertThat(rig.<String>get(imported::getText)).isEqualTo(list);
    assertThat(showsImport()).isTrue();
    seek("log app");
    assertThat(showsImport()).isFalse();

    seek("log list");
    rig.append("// mine");
    assertThat(showsImport()).isFalse();
    assertThat(rig.text()).isEqualTo(app + "// mine");
  }

  @Test
  void theKeysOfMacOsMoveByWordLineAndText() {
    rig.launch(rig.write("a.js", "let one\nlet two").toString());
    assertThat(caretAfter(KeyCode.DOWN, true)).isEqualTo(15);
    assertThat(caretAfter(KeyCode.LEFT, false)).isEqualTo(12);
    assertThat(caretAfter(KeyCode.LEFT, true)).isEqualTo(8);
    assertThat(caretAfter(KeyCode.UP, true)).isZero();
    assertThat(caretAfter(KeyCode.RIGHT, false)).isEqualTo(3);
    assertThat(caretAfter(KeyCode.RIGHT, true)).isEqualTo(7);
    caretAfter(KeyCode.BACK_SPACE, false);
    assertThat(rig.text()).isEqualTo("let \nlet two");
  }

  private int caretAfter(KeyCode key, boolean command) {
    rig.run(
        () ->
            MacKeys.handle(
                rig.editor(),
                new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, !command, command)));
    return rig.get(rig.editor()::getCaretPosition);
  }

  private boolean showsImport() {
    return rig.get(() -> rig.node("#import").getParent().getParent().isVisible());
  }

  private void seek(String anchor) {
    int step = rig.stepOf(anchor);
    rig.run(() -> rig.session().playback().seek(step));
    rig.settle();
  }
}
