package dev.fiberscope.ui.window;

import javafx.animation.AnimationTimer;

/** Plays the opening lesson for a few frames, and closes the window. */
public final class BriefVisit implements Extension {
  private static final int FRAMES = 20;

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
          window.stage().close();
        }
      }
    }.start();
  }
}
