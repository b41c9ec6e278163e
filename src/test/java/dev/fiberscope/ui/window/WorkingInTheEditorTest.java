package dev.fiberscope.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.story.Language;
import dev.fiberscope.ui.session.Starter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class WorkingInTheEditorTest {
  @RegisterExtension final WindowRig rig = new WindowRig();

  @Test
  void findsReplacesAndGoesToALine() {
    open("let cat = 1;\nlet Cat = cat;\nlet z = '$cat';\n");
    rig.press("Shortcut+F");
    rig.type("cat");
    rig.press("Enter");
    assertThat(rig.get(rig.editor()::getSelectedText)).isEqualTo("Cat");
    assertThat(rig.textOf(".find-bar")).contains("2 / 4");

    rig.press("Tab");
    rig.type("$1");
    rig.press("Enter");
    assertThat(rig.text()).isEqualTo("let cat = 1;\nlet $1 = cat;\nlet z = '$cat';\n");
    rig.click("#find-all");
    assertThat(rig.text()).isEqualTo("let $1 = 1;\nlet $1 = $1;\nlet z = '$$1';\n");

    rig.press("Esc");
    rig.choose("Shortcut+Shift+G", "3");
    rig.type("//");
    assertThat(rig.text()).contains("\n//let z");
  }

  @Test
  void commentsInTheWayThatSuitsThePlace() {
    String text = "const a = (\n  <p>\n    <b />\n  </p>\n);\nif (a) {\n\n  a;\n}\n";
    open(text);
    rig.press("Enter");
    rig.run(() -> rig.editor().moveTo(2, 5));
    rig.press("Shortcut+Slash");
    assertThat(rig.text()).contains("\n    {/* <b /> */}\n");
    rig.press("Shortcut+Slash");

    rig.run(() -> rig.editor().selectRange(text.indexOf("if"), text.length()));
    rig.press("Shortcut+Slash");
    assertThat(rig.text()).endsWith(");\n// if (a) {\n\n//   a;\n// }\n");
    rig.press("Shortcut+Slash");
    assertThat(rig.text()).isEqualTo(text);
  }

  @Test
  void indentsAndMatchesBracketsButNotThoseInStrings() {
    open("");
    rig.append("if (1) {");
    rig.press("Enter");
    rig.type("'{';");
    rig.press("Enter");
    rig.type("}");
    rig.press("Shortcut+B");

    assertThat(rig.text()).isEqualTo("if (1) {\n  '{';\n}");
    assertThat(rig.get(rig.editor()::getCaretPosition)).isEqualTo("if (1) ".length());
  }

  @Test
  void completesSimAndImportsAHook() {
    open("import { useState } from 'react';\n");
    rig.append("sim.");
    rig.press("Down", "Enter");
    rig.type("; useDef");
    rig.press("Tab");
    rig.type("; user");
    rig.press("Enter");

    assertThat(rig.text())
        .isEqualTo(
"""
import { useState, useDeferredValue } from 'react';
sim.click; useDeferredValue; user
""");
  }

  @Test
  void everyStartingProgramRuns() {
    rig.launch();
    for (Starter starter : Starter.values()) {
      rig.choose("Shortcut+N", starter.title().in(Language.EN));
      rig.settle();
      assertThat(rig.get(() -> rig.session().run().error().getValue())).isNull();
      assertThat(rig.transcript()).isNotEmpty();
    }
  }

  private void open(String text) {
    rig.launch(rig.write("a.jsx", text).toString());
  }
}
