package dev.fiberscope.benchmark;

import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.paint.Color;
import javafx.stage.Stage;

/** The least that a JavaFX application can show: the reference for the time to launch. */
public final class EmptyWindow {
  private EmptyWindow() {}

  public static void main(String[] colour) {
    Platform.startup(
        () -> {
          var stage = new Stage();
          stage.setScene(new Scene(new javafx.scene.Group(), 1760, 990, Color.web(colour[0])));
          stage.show();
        });
  }
}
