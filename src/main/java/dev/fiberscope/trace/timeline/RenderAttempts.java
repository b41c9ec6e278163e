package dev.fiberscope.trace.timeline;

import static java.util.Objects.requireNonNullElse;

import dev.fiberscope.trace.Bisection;
import dev.fiberscope.trace.ReactEvent.ComponentReturned;
import dev.fiberscope.trace.ReactEvent.RenderDiscarded;
import dev.fiberscope.trace.ReactEvent.RenderFinished;
import dev.fiberscope.trace.ReactEvent.RenderStarted;
import dev.fiberscope.trace.SchedulerEvent.TaskFinished;
import dev.fiberscope.trace.SchedulerEvent.TaskStarted;
import dev.fiberscope.trace.SchedulerEvent.TaskThrew;
import dev.fiberscope.trace.SchedulerEvent.TaskYielded;
import dev.fiberscope.trace.Trace;
import dev.fiberscope.trace.state.TraceIndex;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * How far each render that a Scheduler task carries has got, counted in its commonest component.
 */
public final class RenderAttempts {

  /**
   * A render at one step.
   *
   * @param total what it, or else the render that takes its place, comes to; 0 if neither ends
   */
  public record Progress(String component, int done, int total, boolean discarded) {}

  private static final class Attempt {
    final int startedAt;
    final int lanes;
    final Map<String, IntStream.Builder> returns = new LinkedHashMap<>();
    String component = "";
    int[] steps = {};
    int total;
    int discardedAt = Integer.MAX_VALUE;

    Attempt(int startedAt, int lanes) {
      this.startedAt = startedAt;
      this.lanes = lanes;
    }

    void count() {
      returns.forEach(
          (name, builder) -> {
            int[] own = builder.build().toArray();
            if (own.length >= steps.length) {
              component = name;
              steps = own;
            }
          });
      returns.clear();
    }
  }

  private final Map<Integer, List<Attempt>> byTask = new HashMap<>();

  public RenderAttempts(Trace trace, TraceIndex index) {
    Map<Integer, Attempt> byRoot = new HashMap<>();
    Map<Integer, List<Attempt>> unfinishedByLanes = new HashMap<>();
    Attempt current = new Attempt(0, 0);
    int task = -1;
    for (int step = 0; step < trace.size(); step++) {
      switch (trace.event(step)) {
        case TaskStarted started -> task = started.task();
        case TaskYielded _, TaskFinished _, TaskThrew _ -> task = -1;
        case RenderStarted(int root, int lanes, _, boolean resumed) -> {
          current = resumed ? byRoot.getOrDefault(root, current) : new Attempt(step, lanes);
          byRoot.put(root, current);
          List<Attempt> carried = byTask.computeIfAbsent(task, _ -> new ArrayList<>());
          if (carried.isEmpty() || !carried.getLast().equals(current)) {
            carried.add(current);
            unfinishedByLanes.computeIfAbsent(lanes, _ -> new ArrayList<>()).add(current);
          }
        }
        case ComponentReturned returned ->
            current
                .returns
                .computeIfAbsent(index.fiber(returned.fiber()).label(), _ -> IntStream.builder())
                .add(step);
        case RenderDiscarded discarded ->
            byRoot.getOrDefault(discarded.root(), current).discardedAt = step;
        case RenderFinished _ -> {
          current.count();
          for (Attempt earlier :
              requireNonNullElse(unfinishedByLanes.remove(current.lanes), List.<Attempt>of())) {
            earlier.count();
            earlier.total =
                earlier.component.equals(current.component)
                    ? Math.max(earlier.steps.length, current.steps.length)
                    : 0;
          }
        }
        default -> {}
      }
    }
    unfinishedByLanes.values().forEach(attempts -> attempts.forEach(Attempt::count));
  }

  /** The task's latest render by a step, if it calls any component. */
  public Optional<Progress> of(int task, int step) {
    List<Attempt> attempts = byTask.getOrDefault(task, List.of());
    int begun = Bisection.first(attempts.size(), at -> attempts.get(at).startedAt > step);
    return attempts.subList(Math.max(0, begun - 1), begun).stream()
        .filter(attempt -> attempt.steps.length > 0)
        .map(
            attempt ->
                new Progress(
                    attempt.component,
                    Bisection.first(attempt.steps.length, at -> attempt.steps[at] > step),
                    attempt.total,
                    attempt.discardedAt <= step))
        .findFirst();
  }
}
