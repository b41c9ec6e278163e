package dev.fiberscope.story.pace;

import dev.fiberscope.story.Panel;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Event;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.LoopEvent.JobAdded;
import dev.fiberscope.trace.LoopEvent.JobStarted;
import dev.fiberscope.trace.ReactEvent.Pinged;
import dev.fiberscope.trace.ReactEvent.RenderStarted;
import dev.fiberscope.trace.ReactEvent.RenderYielded;
import dev.fiberscope.trace.ReactEvent.RootScheduled;
import dev.fiberscope.trace.ReactEvent.UpdateQueued;
import dev.fiberscope.trace.StackEvent.Entered;
import dev.fiberscope.trace.StackEvent.Left;
import dev.fiberscope.trace.StackEvent.Variables;
import dev.fiberscope.trace.Trace;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Goes through a trace once, in order, and picks the steps that playback should show. */
final class BeatPicker {
  /** So many repeats of a kind of step are all shown. After that they thin out. */
  private static final int ALWAYS_SHOWN = 16;

  /** Of the repeats between one power of two and the next, so many are shown. */
  private static final int SHOWN_PER_DOUBLING = 4;

  /** A long program has many lines and functions. Past this many, they count as repeats. */
  private static final int MOST_VARIANTS = 200;

  /** A step that is worth showing; {@code fresh} if no earlier step was like it. */
  record Pick(int step, StepKind.Weight weight, boolean fresh) {}

  private final Trace trace;
  private final boolean everyStep;
  private final Deque<Callee> stack = new ArrayDeque<>();
  private final Map<StepKind, int[]> seen = new HashMap<>();
  private int next;

  /** Whether a render has yielded, and React has been given nothing new since. */
  private boolean paused;

  BeatPicker(Trace trace, boolean everyStep) {
    this.trace = trace;
    this.everyStep = everyStep;
  }

  /** Passes over steps, so that nothing after them counts as a repeat of them. It may go back. */
  void skipThrough(int last) {
    if (last < next - 1) {
      next = 0;
      stack.clear();
      seen.clear();
    }
    for (; next <= last; next++) {
      frameOf(trace.event(next));
    }
  }

  /** Picks among the steps not yet gone through, up to and including {@code last}. */
  List<Pick> through(int last, Collection<Panel> visible) {
    List<Pick> picks = new ArrayList<>();
    for (; next <= last; next++) {
      Event event = trace.event(next);
      StepKind stepKind = trace.isTurn(next) ? StepKind.TURN : StepKind.of(event, frameOf(event));
      paused =
          event instanceof RenderYielded
              || (paused
                  && !(event instanceof UpdateQueued
                      || event instanceof Pinged
                      || event instanceof RenderStarted));
      if (everyStep) {
        if (!(event instanceof Variables)) {
          picks.add(new Pick(next, stepKind.weight(), count(stepKind) == 1));
        }
      } else if (isVisible(event, stepKind.weight(), visible) && !(paused && looksForWork(event))) {
        int count = count(stepKind);
        if (count <= ALWAYS_SHOWN
            || count % (Integer.highestOneBit(count) / SHOWN_PER_DOUBLING) == 0) {
          picks.add(new Pick(next, stepKind.weight(), count == 1));
        }
      }
    }
    return picks;
  }

  /** React checks its roots after each yield, and nothing comes of it. */
  private static boolean looksForWork(Event event) {
    Job job =
        event instanceof JobAdded added
            ? added.job()
            : event instanceof JobStarted started ? started.job() : null;
    return event instanceof RootScheduled
        || (job != null
            && job.kind().isMicrotask()
            && job.callback() != null
            && job.callback().origin() == Callee.Origin.REACT);
  }

  private static boolean isVisible(Event event, StepKind.Weight weight, Collection<Panel> visible) {
    return switch (weight) {
      case BOOKKEEPING -> false;
      case DETAIL -> visible.contains(StepPanels.of(event).getFirst());
      case KEY -> !Collections.disjoint(StepPanels.of(event), visible);
      case HEADLINE -> true;
    };
  }

  private int count(StepKind stepKind) {
    int[] count = seen.get(stepKind);
    if (count == null) {
      StepKind counted =
          seen.size() < MOST_VARIANTS
              ? stepKind
              : new StepKind(stepKind.weight(), stepKind.type(), null);
      count = seen.computeIfAbsent(counted, _ -> new int[1]);
    }
    return ++count[0];
  }

  private @Nullable Callee frameOf(Event event) {
    if (event instanceof Entered(Callee callee, _)) {
      stack.push(callee);
      return callee;
    }
    return event instanceof Left ? stack.poll() : null;
  }
}
