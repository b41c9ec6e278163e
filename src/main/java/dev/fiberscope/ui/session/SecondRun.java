package dev.fiberscope.ui.session;

import dev.fiberscope.simulation.Program;
import dev.fiberscope.simulation.Settings;
import dev.fiberscope.simulation.Simulator;
import dev.fiberscope.ui.compare.Versus;
import dev.fiberscope.ui.session.LiveRun.Footage;
import dev.fiberscope.ui.settings.Phrase;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The run that is shown beside the program's own. It is run again only when it has changed. */
final class SecondRun {
  /** What is to be run. */
  record Order(Program program, Settings settings) {}

  private record Done(Order order, Footage footage) {}

  private final Simulator simulator;
  private final Executor background;
  private volatile @Nullable Done last;

  SecondRun(Simulator simulator, Executor background) {
    this.simulator = simulator;
    this.background = background;
  }

  /** The simulator runs one program at a time, so the first run must have ended. */
  CompletableFuture<Footage> beside(Footage first, Order order) {
    Done known = last;
    CompletableFuture<Footage> second =
        known != null && known.order.equals(order) && known.footage.run().problem() == null
            ? CompletableFuture.completedFuture(known.footage)
            : simulator.run(order.program, order.settings).thenApplyAsync(Footage::of, background);
    return second.thenApplyAsync(
        footage -> {
          last = new Done(order, footage);
          return join(first, footage);
        },
        background);
  }

  void forget() {
    last = null;
  }

  private static Footage join(Footage first, Footage second) {
    Flaw flaw = first.flaw();
    Flaw other = second.flaw();
    if ((flaw == null || flaw.kind() == Flaw.Kind.THROWN)
        && other != null
        && other.kind() != Flaw.Kind.THROWN) {
      flaw = new Flaw(Flaw.Kind.CUT_SHORT, Phrase.of("compare.flaw", other.message()), 0, 0);
    }
    return new Footage(
        first.run(), Versus.reel(first.run(), first.reel(), second.run(), second.reel()), flaw);
  }
}
