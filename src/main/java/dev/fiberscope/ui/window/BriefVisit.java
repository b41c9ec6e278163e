package dev.fiberscope.ui.window;

import dev.fiberscope.story.Panel;
import dev.fiberscope.story.pace.Pacing;
import dev.fiberscope.ui.board.Board;
import dev.fiberscope.ui.board.BoardState;
import dev.fiberscope.ui.panel.Look;
import dev.fiberscope.ui.panel.PreparedRun;
import dev.fiberscope.ui.session.Session;
import java.util.List;
import java.util.Set;
import javafx.animation.AnimationTimer;

/** Plays the opening lesson until the code that draws it is compiled, and closes the window. */
public final class BriefVisit implements Extension {
  private static final int FRAMES = 20;
  private static final int UNSEEN_FRAMES = 400;

  @Override
  public void install(MainWindow window) {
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
    var board = new Board();
    board.resize(1920, 1080);
    Set<Panel> panels =
        Board.fittingPanels(prepared, List.of(), board.getWidth(), board.getHeight(), look);
    for (int frame = 0; frame < UNSEEN_FRAMES; frame++) {
      double seconds = pacing.duration() * frame / UNSEEN_FRAMES;
      board.show(new BoardState(prepared, pacing.momentAt(seconds), panels, null, look, false));
    }
  }
}
