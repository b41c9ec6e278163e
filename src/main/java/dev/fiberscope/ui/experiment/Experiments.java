package dev.fiberscope.ui.experiment;

import dev.fiberscope.ui.window.MainWindow;
import org.kordamp.ikonli.feather.Feather;

/** Adds Why, What if, Live and Compare to a window. */
public final class Experiments {
  private Experiments() {}

  public static void install(MainWindow window) {
    new WhyCommands(window.session(), window.board()).install();
    new WhatIf(window.session(), window.board()).install();
    LiveCommands.addTo(window);
    window.addButton(CompareCommands.addTo(window.session()), Feather.COLUMNS);
  }
}
