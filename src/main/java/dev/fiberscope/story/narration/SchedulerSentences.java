package dev.fiberscope.story.narration;

import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Priority;
import dev.fiberscope.trace.SchedulerEvent;
import dev.fiberscope.trace.SchedulerEvent.HostCallbackRequested;
import dev.fiberscope.trace.SchedulerEvent.HostTimeoutCleared;
import dev.fiberscope.trace.SchedulerEvent.HostTimeoutSet;
import dev.fiberscope.trace.SchedulerEvent.Queue;
import dev.fiberscope.trace.SchedulerEvent.Sifted;
import dev.fiberscope.trace.SchedulerEvent.SliceEnded;
import dev.fiberscope.trace.SchedulerEvent.SliceStarted;
import dev.fiberscope.trace.SchedulerEvent.TaskCancelled;
import dev.fiberscope.trace.SchedulerEvent.TaskFinished;
import dev.fiberscope.trace.SchedulerEvent.TaskPopped;
import dev.fiberscope.trace.SchedulerEvent.TaskPromoted;
import dev.fiberscope.trace.SchedulerEvent.TaskScheduled;
import dev.fiberscope.trace.SchedulerEvent.TaskStarted;
import dev.fiberscope.trace.SchedulerEvent.TaskThrew;
import dev.fiberscope.trace.SchedulerEvent.TaskYielded;
import dev.fiberscope.trace.SchedulerEvent.Transport;
import dev.fiberscope.trace.SchedulerEvent.YieldChecked;
import dev.fiberscope.trace.TaskInfo;
import dev.fiberscope.trace.state.SchedulerState;

/** Tells of the Scheduler. */
final class SchedulerSentences {
  private SchedulerSentences() {}

  static String of(SchedulerEvent event, Telling telling) {
    return switch (event) {
      case TaskScheduled(TaskInfo task, Queue queue) -> scheduled(task, queue, telling);
      case Sifted sifted -> sifted(sifted, telling);
      case TaskPopped popped -> popped(popped, telling);
      case TaskPromoted(int id) ->
          telling.say(
              "promoted", id, task(id, telling).startTime(), task(id, telling).expirationTime());
      case TaskCancelled(int id) -> telling.say("cancelled", id);
      case TaskStarted started -> started(started, telling);
      case TaskYielded(int id, Callee continuation) ->
          telling.say(
              continuation.equals(task(id, telling).callback()) ? "yielded.itself" : "yielded",
              id,
              telling.function(continuation));
      case TaskFinished(int id) -> finished(id, telling);
      case TaskThrew(int id) -> telling.say("task-threw", id);
      case HostCallbackRequested(Transport transport, boolean again) ->
          telling.say(again ? "host-callback.again" : "host-callback", transport.label());
      case HostTimeoutSet(int id, double due) -> telling.say("host-timeout", id, due);
      case HostTimeoutCleared(boolean fired) ->
          telling.say(fired ? "host-timeout.fired" : "host-timeout.cleared");
      case SliceStarted(double budget) ->
          telling.say(
              "slice", telling.after().scheduler().slice().number(), telling.time(), budget);
      case YieldChecked(double elapsed, double budget, boolean yields) ->
          telling.say(
              !yields ? "checked.no" : elapsed < budget ? "checked.paint" : "checked.yes",
              elapsed,
              budget);
      case SliceEnded(double elapsed, double budget, boolean moreWork) ->
          telling.say(
              "slice-ended" + (elapsed > budget ? ".over" : "") + (moreWork ? ".more" : ""),
              elapsed,
              elapsed - budget);
    };
  }

  private static String scheduled(TaskInfo task, Queue queue, Telling telling) {
    return telling.say(
        "scheduled",
        queue,
        task.id(),
        telling.function(task.callback()),
        task.priority().label(),
        task.sortIndex(queue));
  }

  private static String sifted(Sifted sifted, Telling telling) {
    Queue queue = sifted.queue();
    TaskInfo mover = telling.before().scheduler().heaps().of(queue).get(sifted.from());
    TaskInfo other = telling.before().scheduler().heaps().of(queue).get(sifted.to());
    String direction = sifted.to() < sifted.from() ? "sift-up" : "sift-down";
    if ((Math.max(sifted.from(), sifted.to()) - 1) / 2 != Math.min(sifted.from(), sifted.to())) {
      return telling.say(direction + ".far", mover.id(), sifted.from(), sifted.to(), queue.label());
    }
    Object[] facts = {mover.id(), other.id(), mover.sortIndex(queue), other.sortIndex(queue)};
    return mover.sortIndex(queue) == other.sortIndex(queue)
        ? telling.say(direction + ".tie", facts)
        : telling.say(direction, queue, facts);
  }

  private static String popped(TaskPopped popped, Telling telling) {
    SchedulerState before = telling.before().scheduler();
    var heap = before.heaps().of(popped.queue());
    if (before.progressOf(popped.task()).status() == SchedulerState.Status.CANCELLED) {
      return telling.say("popped.cancelled", popped.task(), popped.queue().label());
    }
    return telling.say(
        heap.size() == 1 ? "popped.last" : "popped",
        popped.task(),
        popped.queue().label(),
        heap.getLast().id());
  }

  private static String started(TaskStarted started, Telling telling) {
    TaskInfo task = task(started.task(), telling);
    if (started.timedOut()) {
      return task.priority() == Priority.IMMEDIATE
          ? telling.say("run.immediate", task.id())
          : telling.say("run.expired", task.id(), task.expirationTime());
    }
    Callee continuation = telling.before().scheduler().progressOf(task.id()).continuation();
    return started.resumed()
        ? telling.say("run.resumed", task.id(), telling.function(continuation))
        : telling.say("run", task.id(), telling.function(task.callback()));
  }

  private static String finished(int id, Telling telling) {
    boolean onTop =
        telling.after().scheduler().heaps().taskQueue().stream()
            .limit(1)
            .anyMatch(top -> top.id() == id);
    return telling.say(onTop ? "done" : "done.buried", id);
  }

  private static TaskInfo task(int id, Telling telling) {
    return telling.replay().index().task(id);
  }
}
