package dev.fiberscope.trace.state;

import dev.fiberscope.trace.Trace;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** A trace that can be sought: the state at any step, from the nearest checkpoint before it. */
public final class Replay {
  private static final int CHECKPOINT_EVERY = 1024;
  private static final int RECENT = 8;

  private final Trace trace;
  private final TraceIndex index;
  private final List<Snapshot> checkpoints = new ArrayList<>();

  /** Playback asks for the same few neighbouring steps again and again. */
  private final Deque<Snapshot> recent = new ArrayDeque<>();

  /** Plays the whole trace once, so a long one should be given a background thread. */
  public Replay(Trace trace) {
    this.trace = trace;
    var met =
        CompletableFuture.supplyAsync(() -> new TraceIndex(trace), Thread::startVirtualThread);
    Snapshot state = Snapshot.START;
    for (int step = 0; step < trace.size(); step += CHECKPOINT_EVERY) {
      state = state.advance(trace, step);
      checkpoints.add(state);
    }
    this.index = met.join();
  }

  public Trace trace() {
    return trace;
  }

  public TraceIndex index() {
    return index;
  }

  /** The state once {@code step} has happened; for -1, the state before the run. */
  public synchronized Snapshot at(int step) {
    if (step < 0 || trace.size() == 0) {
      return Snapshot.START;
    }
    Snapshot nearest = checkpoints.get(step / CHECKPOINT_EVERY);
    for (Snapshot known : recent) {
      if (known.step() <= step && known.step() > nearest.step()) {
        nearest = known;
      }
    }
    if (nearest.step() == step) {
      return nearest;
    }
    if (recent.size() == RECENT) {
      recent.removeFirst();
    }
    recent.addLast(nearest.advance(trace, step));
    return recent.getLast();
  }
}
