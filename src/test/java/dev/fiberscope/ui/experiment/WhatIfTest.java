package dev.fiberscope.ui.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.picture.draw.Target;
import dev.fiberscope.story.Panel;
import dev.fiberscope.trace.Millis;
import dev.fiberscope.ui.present.Presenter;
import dev.fiberscope.ui.window.WindowRig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.testfx.robot.Motion;

class WhatIfTest {
  @RegisterExtension final WindowRig rig = new WindowRig(Presenter::install, Experiments::install);
  private final BoardHand hand = new BoardHand(rig);

  @Test
  void aClickOnThePageChangesTheFutureAndIsSavedAsACall() throws IOException {
    Path file = hand.open("yield");
    hand.click(Panel.PAGE, "Like 0");
    assertThat(rig.text()).isEqualTo(BoardHand.APP + "sim.click('#like', { at: 46 });\n");
    assertThat(rig.transcript()).contains("46.000 cancel #2");
    assertThat(hand.time()).isEqualTo(46);
    assertThat(rig.step()).isEqualTo(rig.stepOf("yield"));
    rig.press("Shortcut+S");
    assertThat(Files.readString(file)).isEqualTo(rig.text());
    rig.press("Shortcut+Z");
    rig.settle();
    assertThat(rig.text()).isEqualTo(BoardHand.APP);
    assertThat(rig.transcript()).doesNotContain("46.000 cancel #2");
  }

  @Test
  void keysTypedIntoAFieldAreOneCallAndNotCommands() {
    hand.open("end");
    double end = hand.time();
    hand.click(Panel.PAGE, "Name");
    rig.press("W");
    rig.type("hx");
    rig.press("Backspace");
    rig.type("o");
    rig.press("Enter");
    assertThat(rig.panels()).doesNotContain(Panel.WHY);
    assertThat(rig.text()).isEqualTo(BoardHand.APP + "sim.type('#name', 'who', { at: 59 });\n");
    assertThat(rig.transcript().getLast()).isEqualTo("259.000 log who");
    assertThat(hand.time()).isEqualTo(end);
    rig.press("Shortcut+Z");
    assertThat(rig.text()).isEqualTo(BoardHand.APP);
  }

  @Test
  void theScheduleFollowsAnInputWhileItIsDragged() {
    hand.open("commit");
    Point2D marker = hand.pointOf(Panel.TIMELINE, hand.input(0));
    List<Double> times = new ArrayList<>();
    rig.robot().moveTo(marker, Motion.DIRECT).press(MouseButton.PRIMARY);
    for (int pixels : List.of(60, 120)) {
      rig.robot().moveTo(marker.add(pixels, 0), Motion.DIRECT);
      rig.settle();
      times.add(rig.trace().time(rig.stepOf("schedule #2")));
    }
    rig.robot().release(MouseButton.PRIMARY);
    assertThat(times.getFirst()).isStrictlyBetween(40.0, times.getLast());
    assertThat(rig.text())
        .isEqualTo(BoardHand.APP.replace("at: 40", "at: " + Millis.brief(times.getLast())));
    assertThat(hand.time()).isEqualTo(18);
    rig.press("Shortcut+Z");
    assertThat(rig.text()).isEqualTo(BoardHand.APP);
  }

  @Test
  void aSelectedInputIsNudgedAndDeleted() {
    hand.open("commit");
    hand.click(Panel.TIMELINE, hand.input(0));
    for (int nudge = 0; nudge < 2; nudge++) {
      rig.press("Shift+Y");
      rig.settle();
    }
    assertThat(rig.text()).contains("{ at: 42 }");
    rig.press("Delete");
    rig.settle();
    assertThat(rig.text()).doesNotContain("sim.click");
    rig.press("Shortcut+Z");
    rig.settle();
    hand.click(Panel.TIMELINE, hand.input(0));
    hand.click(Panel.TIMELINE, new Target.Removal(hand.input(0).step()));
    assertThat(rig.transcript()).noneMatch(line -> line.contains("yield"));
  }

  @Test
  void aClickOnStageStaysInTheChapter() {
    rig.write("app.jsx", BoardHand.APP + "sim.click('#like', { at: 44 });\n");
    rig.launch(
        rig.write(
                "talk.md",
                """
                # T

                - format: 1
                - program: app.jsx

                ## One

                - at: yield
                - panels: stack

                ## Two

                - at: discard
                - panels: page, fibers
                """)
            .toString());
    rig.press("F5");
    rig.run(() -> rig.session().walk().goTo(1));
    hand.click(Panel.PAGE, "Like 0");

    assertThat(rig.text()).endsWith("sim.click('#like', { at: 46 });\n");
    assertThat(rig.panels()).containsExactlyInAnyOrder(Panel.PAGE, Panel.FIBERS);
  }

  @Test
  void itWorksOnStageAndByKeyboard() {
    hand.open("yield");
    rig.press("F5");
    rig.settle();
    rig.choose("I", "like");
    rig.settle();
    assertThat(rig.transcript()).contains("46.000 cancel #2");
    hand.click(Panel.SCENE, "Like 0");
    assertThat(rig.transcript()).anyMatch(line -> line.contains("Like 2"));
  }
}
