package dev.fiberscope.cli;

import dev.fiberscope.simulation.Settings;
import dev.fiberscope.ui.window.BriefVisit;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * Does what a start does, and ends. The JVM watches it to fill an ahead-of-time cache: see {@code
 * jpackage/train}.
 */
public final class Training {
  private Training() {}

  public static void main(String[] arguments) {
    var nowhere = new PrintWriter(Writer.nullWriter());
    int status =
        Main.execute(
            nowhere,
            new PrintWriter(System.err, true, StandardCharsets.UTF_8),
            "run",
            "time-slicing");
    System.exit(
        status + new Main().openWindow(List.of(), Settings.NONE, List.of(new BriefVisit())));
  }
}
