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

  private Trace trace;
  private final TraceIndex index;
  private final List<Snapshot> checkpoints = new ArrayList<>();

  /** Playback asks for the same few neighbouring steps again and again. */
  private final Deque<Snapshot> recent = new ArrayDeque<>();

  /** Plays the whole trace once, so a long one should be given a background thread. */
  public Replay(Trace trace) {
    this.trace = trace;
    index = new TraceIndex(trace);
    var met = CompletableFuture.runAsync(() -> index.growTo(trace), Thread::startVirtualThread);
    addCheckpoints();
    met.join();
  }

  /** Takes on the steps that a live run has added. Only its one reader may call this. */
  public void growTo(Trace longer) {
    trace = longer;
    index.growTo(longer);
    addCheckpoints();
  }

  private void addCheckpoints() {
    for (int step = checkpoints.size() * CHECKPOINT_EVERY;
        step < trace.size();
        step += CHECKPOINT_EVERY) {
      checkpoints.add(
          (checkpoints.isEmpty() ? Snapshot.START : checkpoints.getLast()).advance(trace, step));
    }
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
