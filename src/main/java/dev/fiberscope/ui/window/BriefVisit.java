package dev.fiberscope.ui.window;

import dev.fiberscope.picture.BoardState;
import dev.fiberscope.picture.Composer;
import dev.fiberscope.picture.Picture;
import dev.fiberscope.picture.layout.Layout;
import dev.fiberscope.picture.view.Look;
import dev.fiberscope.picture.view.PreparedRun;
import dev.fiberscope.story.pace.Pacing;
import dev.fiberscope.ui.paint.Surface;
import dev.fiberscope.ui.session.Opener;
import dev.fiberscope.ui.session.Session;
import java.util.List;
import javafx.animation.AnimationTimer;

/** Plays the opening lesson until the code that draws it is compiled, and closes the window. */
public final class BriefVisit implements Extension {
  private static final int FRAMES = 20;
  private static final int UNSEEN_FRAMES = 400;

  @Override
  public void install(MainWindow window) {
    window.stage().setOnShown(_ -> new Opener(window.session()).open("time-slicing"));
    new AnimationTimer() {
      private int frames;

      @Override
      public void handle(long now) {
        if (!window.session().run().isSettled()) {
          return;
        }
        if (++frames == 1) {
          window.session().playback().play();
        } else if (frames == FRAMES) {
          stop();
          drawUnseen(window.session());
          window.stage().close();
        }
      }
    }.start();
  }

  /** The window of a training is too small for most panels, and would take minutes to play. */
  private static void drawUnseen(Session session) {
    PreparedRun prepared = session.run().loaded().getValue().prepared();
    Pacing pacing = session.playback().pacing().getValue();
    Look look = session.appearance().look();
    var surface = new Surface();
    for (int frame = 0; frame < UNSEEN_FRAMES; frame++) {
      double seconds = pacing.duration() * frame / UNSEEN_FRAMES;
      Layout layout =
          Layout.of(frame % 2 == 0 ? Layout.Kind.WORKBENCH : Layout.Kind.STAGE, List.of());
      Picture picture =
          Composer.compose(
              BoardState.of(prepared, pacing.momentAt(seconds), layout, look), 1920, 1080);
      surface.show(picture.marks(), picture.area(), picture.theme());
    }
  }
}
