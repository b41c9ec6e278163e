package dev.fiberscope.host.node;

import dev.fiberscope.host.VirtualClock;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.OutputEvent.Remark;
import dev.fiberscope.trace.OutputEvent.Topic;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The orders that real Node leaves to chance. Each is pointed out once, when it first matters. */
final class Races {
  /** A small file operation may take about this long on a busy machine. */
  private static final double FILE_SPREAD = 10;

  private final VirtualClock clock;
  private final boolean flipped;
  private final Set<Topic> remarked = EnumSet.noneOf(Topic.class);
  private int openFileOperations;

  Races(VirtualClock clock, boolean flipped) {
    this.clock = clock;
    this.flipped = flipped;
  }

  /** Reaching the timers phase may or may not take the millisecond that a zero timer needs. */
  void beforeTimers(@Nullable Handle timer, @Nullable Handle immediate) {
    if (timer != null
        && immediate != null
        && timer.list() == NodeTimer.SHORTEST_DELAY
        && timer.job().due() > clock.now()) {
      remark(Topic.TIMER_RACE, timer);
      if (flipped) {
        clock.idleUntil(timer.job().due(), timer.job().addedAt());
      }
    }
  }

  /** Returns the time at which the operation ends. */
  double fileOperationStarts() {
    openFileOperations++;
    return clock.now() + (flipped ? 0 : NodeLoop.FILE_MILLIS);
  }

  /** A file operation races with what runs while it is open, and with what comes soon after. */
  void beforeJob(Handle next, PhaseQueue timers, PhaseQueue immediates) {
    Job.Kind kind = next.job().job().kind();
    boolean races = openFileOperations > 0;
    if (kind == Job.Kind.FILE) {
      openFileOperations--;
      Handle timer = timers.peek();
      races =
          immediates.peek() != null
              || (timer != null && timer.job().due() < clock.now() + FILE_SPREAD);
    }
    if (races) {
      remark(Topic.FILE_RACE, next);
    }
  }

  private void remark(Topic topic, Handle about) {
    if (remarked.add(topic)) {
      clock.recorder().record(new Remark(topic, List.of()), about.job().addedAt());
    }
  }
}
