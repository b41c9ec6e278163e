package dev.fiberscope.story.listing;

import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Event;
import dev.fiberscope.trace.ReactEvent.CommitPhaseEntered;
import dev.fiberscope.trace.ReactEvent.EffectCalled;
import dev.fiberscope.trace.ReactEvent.RenderStarted;
import dev.fiberscope.trace.ReactEvent.RootScheduled;
import dev.fiberscope.trace.SchedulerEvent.Sifted;
import dev.fiberscope.trace.SchedulerEvent.TaskScheduled;
import dev.fiberscope.trace.SchedulerEvent.YieldChecked;
import java.util.List;

/** The names by which a listing's lines refer to events and calls. */
final class ListingCue {
  private ListingCue() {}

  /** An event's record name, after the same with the variant that it is, if it has variants. */
  static List<String> of(Event event) {
    String name = event.getClass().getSimpleName();
    String variant =
        switch (event) {
          case TaskScheduled scheduled -> scheduled.queue().name();
          case Sifted sifted -> sifted.queue().name();
          case YieldChecked(double elapsed, double budget, boolean yields)
              when yields && elapsed < budget ->
              "paint";
          case RootScheduled scheduled when scheduled.keptTask() -> "kept";
          case RenderStarted started when started.resumed() -> "resumed";
          case CommitPhaseEntered entered -> entered.phase().name();
          case EffectCalled effect when effect.cleanup() -> "cleanup";
          default -> "";
        };
    boolean yields = event instanceof YieldChecked checked && checked.yields();
    return List.of(name + "." + variant, yields ? name + ".true" : name, name);
  }

  static String of(Callee callee) {
    return callee.origin() == Callee.Origin.USER ? "user" : callee.knownAs();
  }
}
