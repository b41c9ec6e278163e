package dev.fiberscope.ui.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.picture.draw.Target;
import dev.fiberscope.story.Panel;
import dev.fiberscope.ui.window.WindowRig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class FindingsInTheWindowTest {
  private static final String APP =
      """
      import { memo, useState } from 'react';
      let Slow = function Slow() {
        sim.work(40);
        return <p>slow</p>;
      };
      export default function App() {
        const [n, setN] = useState(0);
        return <><button onClick={() => setN(n + 1)}>Add {n}</button><Slow /></>;
      }
      sim.click('button', { at: 100 });
      """;

  @RegisterExtension final WindowRig rig = new WindowRig(Experiments::install);
  private final BoardHand hand = new BoardHand(rig);

  @Test
  void aFindingLeadsToItsMomentItsCausesAndItsLineAndIsGoneAfterTheFix() {
    rig.launch(rig.write("app.jsx", APP).toString());
    assertThat(hand.words(Panel.FINDINGS)).contains("Slow renders for nothing");
    assertThat(rig.textOf(".editor")).contains("80ms");

    hand.click(Panel.FINDINGS, "Show me");
    assertThat(rig.step()).isEqualTo(rig.stepOf("component Slow @2"));
    hand.click(Panel.FINDINGS, new Target.Step(rig.step()));
    assertThat(hand.prose(Panel.WHY)).containsSubsequence("Slow", "App", "click");
    rig.press("Esc");
    hand.click(Panel.FINDINGS, "app.jsx:8");
    assertThat(rig.get(() -> rig.editor().getCurrentParagraph())).isEqualTo(7);

    rig.append("Slow = memo(Slow);");
    assertThat(hand.prose(Panel.FINDINGS))
        .containsSubsequence("After your edit", "Gone:", "Slow", "No findings");
    assertThat(rig.textOf(".editor")).contains("40ms").doesNotContain("80ms");

    rig.append("sim.work(60);");
    hand.click(Panel.FINDINGS, new Target.Lesson("blocking"));
    assertThat(rig.get(() -> rig.session().walk().openRun().getValue().origin()))
        .contains("blocking");
  }
}
