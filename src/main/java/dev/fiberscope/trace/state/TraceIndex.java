package dev.fiberscope.trace.state;

import static java.util.Objects.requireNonNull;

import dev.fiberscope.trace.Event;
import dev.fiberscope.trace.FiberInfo;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.LoopEvent.JobAdded;
import dev.fiberscope.trace.LoopEvent.JobCancelled;
import dev.fiberscope.trace.LoopEvent.JobMoved;
import dev.fiberscope.trace.LoopEvent.JobStarted;
import dev.fiberscope.trace.LoopEvent.Painted;
import dev.fiberscope.trace.ReactEvent.ChildrenReconciled;
import dev.fiberscope.trace.ReactEvent.LanesChanged;
import dev.fiberscope.trace.ReactEvent.RootCreated;
import dev.fiberscope.trace.SchedulerEvent.Queue;
import dev.fiberscope.trace.SchedulerEvent.TaskPopped;
import dev.fiberscope.trace.SchedulerEvent.TaskPromoted;
import dev.fiberscope.trace.SchedulerEvent.TaskScheduled;
import dev.fiberscope.trace.StackEvent.FileLoaded;
import dev.fiberscope.trace.StackEvent.RunBegan;
import dev.fiberscope.trace.TaskInfo;
import dev.fiberscope.trace.Trace;
import dev.fiberscope.trace.page.PaintedPage;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Who takes part in a run: its files, tasks, jobs and fibers, by id. */
public final class TraceIndex {
  private final Map<String, String> files = new LinkedHashMap<>();
  private final Map<Integer, TaskInfo> tasks = new HashMap<>();
  private final Map<Integer, Job> jobs = new HashMap<>();
  private final Map<Integer, FiberInfo> fibers = new HashMap<>();
  private final Set<Class<?>> eventTypes = new HashSet<>();

  private final Map<Integer, Job.Station> whereabouts = new HashMap<>();
  private final Map<Job.Station, Integer> lengths = new EnumMap<>(Job.Station.class);
  private final Map<Job.Station, Integer> longest = new EnumMap<>(Job.Station.class);
  private final Map<Queue, Integer> heapSizes = new EnumMap<>(Queue.class);
  private final Map<Queue, Integer> largestHeaps = new EnumMap<>(Queue.class);
  private final Map<Integer, Integer> taskSteps = new HashMap<>();
  private final Lineage lineage = new Lineage();
  private final Promises promises;
  private boolean hasRenamedTask;
  private @Nullable PaintedPage lastPage;
  private int lanes;
  private int stepsMet;

  private RunBegan began = new RunBegan("", false, true, "");

  TraceIndex(Trace trace) {
    promises = new Promises(trace);
  }

  /** Reads the steps that it has not met yet. */
  void growTo(Trace trace) {
    promises.growTo(trace);
    for (int step = stepsMet; step < trace.size(); step++) {
      promises.meet(trace.event(step), step);
      meet(trace.event(step), step);
    }
    stepsMet = trace.size();
    lineage.measureDepths();
  }

  /** The text of each file that ran, by name, with the program's own first. */
  public Map<String, String> files() {
    return Collections.unmodifiableMap(files);
  }

  public TaskInfo task(int id) {
    return requireNonNull(tasks.get(id));
  }

  /** The step that scheduled a task. */
  public int scheduledAt(int task) {
    return requireNonNull(taskSteps.get(task));
  }

  /** Whether any task's callback goes by two names. */
  public boolean hasRenamedTask() {
    return hasRenamedTask;
  }

  public Job job(int id) {
    return requireNonNull(jobs.get(id));
  }

  public FiberInfo fiber(int id) {
    return requireNonNull(fibers.get(id));
  }

  /** What the run was set up with. */
  public RunBegan began() {
    return began;
  }

  public Promises promises() {
    return promises;
  }

  public Lineage lineage() {
    return lineage;
  }

  /** Whether anything in the run goes through the Scheduler, or may. */
  public boolean hasScheduler() {
    return has(TaskScheduled.class) || has(RootCreated.class);
  }

  /** Every lane that is ever pending. */
  public int lanes() {
    return lanes;
  }

  /** The last page that is painted with something on it. */
  public Optional<PaintedPage> lastPage() {
    return Optional.ofNullable(lastPage);
  }

  /** Whether any step is an event of this record type. */
  public boolean has(Class<? extends Event> type) {
    return eventTypes.contains(type);
  }

  /** The most jobs that ever wait at a station together. */
  public int longest(Job.Station station) {
    return longest.getOrDefault(station, 0);
  }

  /** The most tasks that a heap ever holds. */
  public int largest(Queue queue) {
    return largestHeaps.getOrDefault(queue, 0);
  }

  private void meet(Event event, int step) {
    eventTypes.add(event.getClass());
    switch (event) {
      case RunBegan first -> began = first;
      case FileLoaded(String file, String text) -> files.put(file, text);
      case JobAdded(Job job, Job.Station station) -> {
        jobs.put(job.id(), job);
        move(job.id(), station);
      }
      case JobMoved moved -> move(moved.job(), moved.station());
      case JobCancelled(int job) -> move(job, null);
      case JobStarted(Job job) -> {
        jobs.putIfAbsent(job.id(), job);
        move(job.id(), null);
      }
      case Painted(var page) when page != null && !page.isBlank() -> lastPage = page;
      case LanesChanged changed -> lanes |= changed.pending();
      case RootCreated(FiberInfo root, _) -> {
        fibers.put(root.id(), root);
        lineage.addRoot(root.id());
      }
      case ChildrenReconciled(int fiber, List<FiberInfo> children) -> {
        children.forEach(child -> fibers.putIfAbsent(child.id(), child));
        lineage.addChildren(fiber, children);
      }
      case TaskScheduled(TaskInfo task, Queue queue) -> {
        tasks.put(task.id(), task);
        taskSteps.put(task.id(), step);
        hasRenamedTask |= task.callback().isRenamed();
        grow(queue, 1);
      }
      case TaskPopped popped -> grow(popped.queue(), -1);
      case TaskPromoted _ -> {
        grow(Queue.TIMER_QUEUE, -1);
        grow(Queue.TASK_QUEUE, 1);
      }
      default -> {}
    }
  }

  private void move(int job, Job.@Nullable Station to) {
    Job.Station from = to == null ? whereabouts.remove(job) : whereabouts.put(job, to);
    if (from != null) {
      lengths.merge(from, -1, Integer::sum);
    }
    if (to != null) {
      longest.merge(to, lengths.merge(to, 1, Integer::sum), Math::max);
    }
  }

  private void grow(Queue queue, int by) {
    largestHeaps.merge(queue, heapSizes.merge(queue, by, Integer::sum), Math::max);
  }
}
