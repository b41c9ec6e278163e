package dev.fiberscope.ui.window;

/** A feature that adds itself to the window, so that the window need not know of it. */
@FunctionalInterface
public interface Extension {
  /** Called once, before the window is shown. Anything heavy should wait until it is asked for. */
  void install(MainWindow window);
}
