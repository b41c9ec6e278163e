package dev.fiberscope.host.browser;

import dev.fiberscope.host.EventLoop;
import dev.fiberscope.host.Pending;
import dev.fiberscope.host.QueuedJob;
import dev.fiberscope.host.Thrown;
import dev.fiberscope.host.VirtualClock;
import dev.fiberscope.host.dom.Document;
import dev.fiberscope.host.dom.DomEvent;
import dev.fiberscope.host.dom.EventTarget;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Job;
import java.util.ArrayDeque;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Each turn runs the first of: a due input, a due frame, the oldest task. */
public final class BrowserLoop extends EventLoop {
  private final Queue<Task> tasks = new ArrayDeque<>();
  private final Queue<Task> waiting =
      new PriorityQueue<>((a, b) -> QueuedJob.SOONEST_FIRST.compare(a.job(), b.job()));
  private final Document document = new Document(this, this::checkpoint);
  private final Timers timers = new Timers(this);
  private final Input input = new Input(this);
  private final Rendering rendering = new Rendering(this);
  private final ErrorReports errors = new ErrorReports(this);

  /** A job, with the value that {@code window.event} has until its microtasks are done. */
  private record Task(QueuedJob job, @Nullable DomEvent event) {}

  public BrowserLoop(
      VirtualClock clock, Function<RuntimeException, Thrown> catcher, double horizon) {
    super(clock, catcher, horizon);
    clock.beforeEachMove(rendering::noticePageChange);
  }

  public Document document() {
    return document;
  }

  public Timers timers() {
    return timers;
  }

  public Input input() {
    return input;
  }

  public Rendering rendering() {
    return rendering;
  }

  @Override
  public Pending setTimeout(Callee callback, double delay, Runnable body) {
    int id = timers.set(callback, delay, false, body);
    return () -> timers.clear(id);
  }

  /** Queues the task of a {@code MessageChannel} that the program cannot see. */
  public void postMessage(Callee callback, Runnable body) {
    double now = clock().now();
    QueuedJob job = add(Job.Kind.MESSAGE, "", callback, now, Job.Station.TASKS, body);
    tasks.add(new Task(job, DomEvent.fromBrowser("message")));
  }

  /** Queues a task in which the browser itself fires an event of this type. */
  public void queuePageEvent(String type, double delay, Runnable fire) {
    queueTask(Job.Kind.PAGE_EVENT, type, null, clock().now() + delay, fire);
  }

  /** Adds a task that joins the queue at {@code due}, or at once if that time has come. */
  QueuedJob queueTask(
      Job.Kind kind, String detail, @Nullable Callee callback, double due, Runnable body) {
    boolean ready = due <= clock().now();
    Job.Station station = ready ? Job.Station.TASKS : Job.Station.WAITING;
    QueuedJob job = add(kind, detail, callback, due, station, body);
    (ready ? tasks : waiting).add(new Task(job, null));
    return job;
  }

  @Override
  public Pending startRequest(String address, double millis, Runnable arrive) {
    return queueTask(Job.Kind.REQUEST, address, null, clock().now() + millis, arrive);
  }

  @Override
  public void queueMessage(@Nullable Callee callback, Runnable deliver) {
    queueTask(Job.Kind.MESSAGE, "", callback, clock().now(), deliver);
  }

  @Override
  public void report(Thrown error) {
    errors.report(error);
  }

  @Override
  protected void rejectionHandledLate(Object promise) {
    errors.handled(promise);
  }

  @Override
  protected void runFrom(QueuedJob script, boolean module) {
    runToCompletion(script);
    finishLoading("interactive", document, "DOMContentLoaded");
    finishLoading("complete", document.window(), "load");
    boolean more = true;
    while (more) {
      more = turn();
    }
  }

  /** The page has nothing more to load, so these events follow the script at once. */
  private void finishLoading(String readyState, EventTarget target, String type) {
    document.setReadyState(readyState);
    if (target.hasListeners(type) || document.window().hasListeners(type)) {
      Runnable fire = () -> target.dispatchFromLoop(DomEvent.fromBrowser(type));
      recorder().follow(lastCause());
      runToCompletion(add(Job.Kind.PAGE_EVENT, type, null, clock().now(), Job.Station.TASKS, fire));
    }
  }

  private boolean turn() {
    clock().countTurn(lastCause());
    recorder().follow(lastCause());
    rendering.noticePageChange();
    double now = clock().now();
    queueWhatIsDue(now);
    rendering.paintControlsIfDue();

    QueuedJob nextInput = input.peek();
    boolean inputIsDue = nextInput != null && nextInput.due() <= now;
    if (!inputIsDue && rendering.due() > now && tasks.isEmpty()) {
      return idle(nextInput);
    }
    if (stopsAtHorizon(now)) {
      return false;
    }
    if (inputIsDue) {
      runToCompletion(input.take());
    } else if (rendering.due() <= now) {
      rendering.update();
    } else {
      Task task = tasks.remove();
      document.whileHandling(task.event(), () -> runToCompletion(task.job()));
      timers.leaveTask();
    }
    return true;
  }

  private void queueWhatIsDue(double now) {
    for (QueuedJob job = nextWaiting(); job != null && job.due() <= now; job = nextWaiting()) {
      job.moveTo(Job.Station.TASKS);
      tasks.add(waiting.remove());
    }
  }

  private @Nullable QueuedJob nextWaiting() {
    while (!waiting.isEmpty() && !waiting.element().job().isWaiting()) {
      waiting.remove();
    }
    return waiting.isEmpty() ? null : waiting.element().job();
  }

  private boolean idle(@Nullable QueuedJob nextInput) {
    double due = rendering.nextPaint();
    int cause = rendering.requestedAt();
    for (QueuedJob job : new @Nullable QueuedJob[] {nextWaiting(), nextInput}) {
      if (job != null && job.due() < due) {
        due = job.due();
        cause = job.addedAt();
      }
    }
    if (due == Double.POSITIVE_INFINITY || stopsAtHorizon(due)) {
      return false;
    }
    clock().idleUntil(due, cause);
    return true;
  }

  void runToCompletion(QueuedJob job) {
    runJob(job);
    checkpoint();
  }

  /** What happens whenever the program's stack becomes empty. */
  public void checkpoint() {
    drainMicrotasks();
    takeRejections().forEach(errors::queueReport);
  }
}
