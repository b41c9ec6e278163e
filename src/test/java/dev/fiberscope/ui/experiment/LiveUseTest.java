package dev.fiberscope.ui.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.picture.Picture;
import dev.fiberscope.picture.draw.Mark;
import dev.fiberscope.picture.draw.Target;
import dev.fiberscope.story.Panel;
import dev.fiberscope.trace.LoopEvent.JobStarted;
import dev.fiberscope.ui.window.WindowRig;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import javafx.geometry.VerticalDirection;
import javafx.scene.input.InputMethodEvent;
import javafx.scene.input.InputMethodHighlight;
import javafx.scene.input.InputMethodTextRun;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LiveUseTest {
  private static final String APP =
      """
      export default function App() {
        const [text, setText] = useState('');
        if (text === 'ab') sim.work(600);
        return <><input id="q" value={text} onChange={(event) => setText(event.target.value)} /><p>[{text}]</p></>;
      }
      """;

  @RegisterExtension final WindowRig rig = new WindowRig(Experiments::install);

  @Test
  void thePageTakesKeysFreezesAndIsSteppedThrough() {
    Path file = goLiveAndFocus();
    rig.type("abc");
    rig.await(() -> page().contains("frozen") && page().contains("waits"));
    rig.press("Backspace");
    rig.await(() -> page().contains("[ab]") && !page().contains("frozen"));

    rig.press("Esc");
    rig.settle();

    assertThat(rig.trace().event(rig.step()))
        .isInstanceOfSatisfying(
            JobStarted.class, started -> assertThat(started.job().detail()).isEqualTo("Backspace"));
    assertThat(rig.panels()).contains(Panel.SCENE);
    assertThat(rig.text()).isEqualTo(APP);
    assertThat(file).hasContent(APP);
  }

  @Test
  void anEditReplaysTheInputsUntilTheyAreWrittenAsCalls() {
    Path file = goLiveAndFocus();
    for (String composed : List.of("ㅎ", "한", "")) {
      rig.run(
          () ->
              rig.window()
                  .board()
                  .fireEvent(
                      new InputMethodEvent(
                          InputMethodEvent.INPUT_METHOD_TEXT_CHANGED,
                          List.of(
                              new InputMethodTextRun(composed, InputMethodHighlight.SELECTED_RAW)),
                          composed.isEmpty() ? "한" : "",
                          0)));
    }
    rig.await(() -> page().contains("[한]"));

    rig.run(() -> rig.session().document().edit(APP.replace("[{text}]", "({text})")));
    rig.settle();
    List<String> replayed = rig.transcript();
    assertThat(replayed).last().asString().endsWith("(한)");

    rig.press("Shortcut+Shift+I");
    rig.settle();
    assertThat(rig.text()).contains("sim.click('#q'", "sim.compose('ㅎ'", "sim.press('한'");
    assertThat(rig.transcript()).isEqualTo(replayed);
    assertThat(file).hasContent(APP);
  }

  @Test
  void thePointerScrollsSlidesAndPicks() {
    rig.launch(
        rig.write(
                "App.jsx",
                """
                export default function App() {
                  const [seen, see] = useState('');
                  return <><p>[{seen}]</p>
                    <input id="r" type="range" max="10" defaultValue="0" onChange={(event) => see(event.target.value)} />
                    <select id="s" onChange={(event) => see(event.target.value)}><option>One</option><option value="two">Second</option></select>
                    <div id="l" style={{ height: 40, overflow: 'auto' }} onScroll={() => see('scrolled')}><p style={{ height: 900 }}>long</p></div></>;
                }
                """)
            .toString());
    rig.press("Shortcut+I");
    rig.await(() -> page().contains("[]"));

    rig.click(new Target.PageElement("#r", false));
    rig.await(() -> page().contains("[5]"));
    rig.click(new Target.PageElement("#s", false));
    rig.robot().clickOn("Second");
    rig.await(() -> page().contains("[two]"));
    rig.click(new Target.PageScroller("#l"));
    rig.robot().scroll(1, VerticalDirection.DOWN);
    rig.await(() -> page().contains("[scrolled]"));
    rig.press("Esc");
    rig.settle();

    assertThat(rig.transcript()).anyMatch(line -> line.contains("commit [scrolled]"));
  }

  private Path goLiveAndFocus() {
    Path file = rig.write("App.jsx", APP);
    rig.launch(file.toString());
    rig.press("Shortcut+I");
    rig.await(() -> page().contains("[]"));
    rig.click(new Target.PageElement("#q", true));
    return file;
  }

  private String page() {
    Picture.Part page = rig.window().board().picture().orElseThrow().panels().get(Panel.PAGE);
    return page == null
        ? ""
        : page.drawing().labels().map(Mark.Label::text).collect(Collectors.joining());
  }
}
