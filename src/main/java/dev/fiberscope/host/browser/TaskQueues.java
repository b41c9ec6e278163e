package dev.fiberscope.host.browser;

import dev.fiberscope.host.QueuedJob;
import dev.fiberscope.host.dom.DomEvent;
import dev.fiberscope.trace.Job;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * The tasks that are ready. A higher priority always goes first, and within one priority the
 * continuations of {@code scheduler.yield} do.
 */
final class TaskQueues {
  private static final List<Job.Station> BY_PRIORITY =
      List.of(Job.Station.USER_BLOCKING, Job.Station.TASKS, Job.Station.BACKGROUND);
  private static final int ORDINARY = 3;

  private final Queue<Task> tasks =
      new PriorityQueue<>(Comparator.comparingInt(Task::rank).thenComparingLong(Task::order));
  private long added;

  /** A job, with the value that {@code window.event} has until its microtasks are done. */
  record Task(QueuedJob job, double queuedAt, long order, @Nullable DomEvent event) {
    private int rank() {
      return 2 * BY_PRIORITY.indexOf(job.station())
          + (job.job().kind() == Job.Kind.CONTINUATION ? 0 : 1);
    }

    /** A frame that is not urgent ranks with ordinary tasks, where the older goes first. */
    boolean goesBeforeFrame(double frameQueuedAt) {
      return rank() == ORDINARY ? queuedAt < frameQueuedAt : rank() < ORDINARY;
    }
  }

  void add(QueuedJob job, double now, @Nullable DomEvent event) {
    tasks.add(new Task(job, now, added++, event));
  }

  @Nullable Task peek() {
    return tasks.peek();
  }

  void removeFirst() {
    tasks.remove();
  }

  /** A task that changes its priority keeps its age. */
  void move(QueuedJob job, Job.Station priority) {
    Task task = tasks.stream().filter(each -> each.job().equals(job)).findFirst().orElseThrow();
    tasks.remove(task);
    job.moveTo(priority);
    tasks.add(task);
  }
}
