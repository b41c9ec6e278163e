package dev.fiberscope.reconciler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.reconciler.fiber.FiberRoot;
import dev.fiberscope.reconciler.fiber.RootOptions;
import dev.fiberscope.reconciler.renderer.Platform;
import dev.fiberscope.reconciler.value.Node;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.reconciler.version.ReactVersion;
import dev.fiberscope.scheduler.Scheduler;
import dev.fiberscope.scheduler.SchedulerHost;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Event;
import dev.fiberscope.trace.Recorder;
import dev.fiberscope.trace.SchedulerEvent.Transport;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** A reconciler with one root, on a clock and a loop that a test turns by hand. */
final class Bench implements Platform, SchedulerHost {
  final PlainValues values = new PlainValues();
  final TextPage page = new TextPage();
  final Reconciler react;
  final List<Event> events = new ArrayList<>();
  double now;

  private final TextPage.Box container = new TextPage.Box();
  private final FiberRoot root;
  private final Deque<Runnable> microtasks = new ArrayDeque<>();
  private final Deque<Runnable> tasks = new ArrayDeque<>();

  Bench(ReactVersion version) {
    var recorder = new Recorder(() -> now, (event, _, _) -> events.add(event));
    var scheduler = new Scheduler(this, recorder, version.scheduler(), /* slice= */ 5);
    react = new Reconciler(version, false, true, scheduler, recorder, page, this, values);
    root =
        react.createRoot(
            container, new RootOptions("", Plain.UNDEFINED, Plain.UNDEFINED, Plain.UNDEFINED));
  }

  Value element(Value type, String key, Value... children) {
    Value props = values.object();
    props.set("children", values.array(children));
    return new Plain(new Node.Element(type.asType(), key, null, props));
  }

  void render(Value... children) {
    react.updateContainer(root, values.array(children));
  }

  void transition(Runnable updates) {
    react.dispatcher().startTransition(values.action("scope", _ -> updates.run()));
  }

  /** Runs the microtasks and one task. Returns whether there was a task. */
  boolean turn() {
    drainMicrotasks();
    Runnable task = tasks.poll();
    if (task != null) {
      task.run();
      drainMicrotasks();
    }
    return task != null;
  }

  void settle() {
    while (turn()) {
      assertThat(events).hasSizeLessThan(1_000_000);
    }
  }

  String text() {
    return container.content();
  }

  <T extends Event> List<T> recorded(Class<T> type) {
    return events.stream().filter(type::isInstance).map(type::cast).toList();
  }

  private void drainMicrotasks() {
    while (!microtasks.isEmpty()) {
      microtasks.remove().run();
    }
  }

  @Override
  public double now() {
    return now;
  }

  @Override
  public Transport transport() {
    return Transport.MESSAGE_CHANNEL;
  }

  @Override
  public void post(Callee callee, Runnable work) {
    tasks.add(work);
  }

  @Override
  public Runnable setTimeout(Callee callee, Runnable work, double delay) {
    throw new AssertionError("These tests need no timer");
  }

  @Override
  public EventKind currentEvent() {
    return EventKind.NONE;
  }

  @Override
  public void queueMicrotask(Callee callee, Runnable work) {
    microtasks.add(work);
  }

  @Override
  public void reportError(Value error) {
    throw new AssertionError(error.preview());
  }

  @Override
  public void chargeForFiber() {}
}
