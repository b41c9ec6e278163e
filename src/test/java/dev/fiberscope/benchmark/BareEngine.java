package dev.fiberscope.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import org.graalvm.polyglot.Context;

/** Prints the milliseconds that GraalJS alone takes for a file, once warm: the loop's reference. */
public final class BareEngine {
  private BareEngine() {}

  public static void main(String[] file) throws Exception {
    String program = Files.readString(Path.of(file[0]));
    Samples.Work run =
        () -> {
          try (var context = Context.create("js")) {
            context.eval("js", program);
          }
        };
    System.out.println(Samples.of(7, () -> Samples.millis(run)).median());
  }
}
