package dev.fiberscope.host.browser;

import dev.fiberscope.host.QueuedJob;
import dev.fiberscope.host.dom.Element;
import dev.fiberscope.host.dom.Gestures;
import dev.fiberscope.trace.Job;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A person's input, waiting for its time. Each target is looked up only on delivery. */
public final class Input {
  /** These change their look when they are pressed, whatever the program does. */
  private static final List<String> CONTROLS =
      List.of("button", "input", "textarea", "select", "label", "a");

  private final BrowserLoop loop;
  private final Gestures gestures;
  private final Queue<QueuedJob> coming = new PriorityQueue<>(QueuedJob.SOONEST_FIRST);
  private final Deque<QueuedJob> arrived = new ArrayDeque<>();
  private final Set<Integer> usedIds = new HashSet<>();
  private @Nullable Element lastClicked;

  Input(BrowserLoop loop) {
    this.loop = loop;
    gestures = new Gestures(loop.document());
  }

  public void click(String selector, double at, Supplier<Element> target) {
    add(Job.Kind.CLICK, selector, at, target, this::click);
  }

  public void move(String selector, double at, Supplier<Element> target) {
    add(Job.Kind.MOVE, selector, at, target, gestures::move);
  }

  /** Types one character. */
  public void type(String character, double at, Supplier<Element> target) {
    add(Job.Kind.KEY, character, at, target, element -> type(element, character));
  }

  /** The next input that has yet to arrive. */
  @Nullable QueuedJob next() {
    return coming.peek();
  }

  /** Takes in what has come due. Of the moves that wait in a row, only the last is kept. */
  void admit() {
    while (!coming.isEmpty() && coming.element().due() <= loop.clock().now()) {
      QueuedJob job = coming.remove();
      if (isMove(job) && !arrived.isEmpty() && isMove(arrived.getLast())) {
        arrived.removeLast().cancel();
      }
      arrived.add(job);
    }
    arrived.stream().filter(Input::isMove).findFirst().ifPresent(loop.rendering()::requestFor);
  }

  /** The first click or key that waits for the thread. A move waits for a frame instead. */
  @Nullable QueuedJob firstDiscrete() {
    return arrived.stream().filter(job -> !isMove(job)).findFirst().orElse(null);
  }

  /** Handles the clicks and keys that have arrived, and the moves that came before them. */
  void deliverDiscrete() {
    while (firstDiscrete() != null) {
      loop.runToCompletion(arrived.remove());
    }
  }

  void deliverAll() {
    while (!arrived.isEmpty()) {
      loop.runToCompletion(arrived.remove());
    }
  }

  private void click(Element target) {
    // A click somewhere new moves the selection.
    if (!target.equals(lastClicked)
        || CONTROLS.stream().anyMatch(tag -> target.closest(tag) != null)) {
      loop.rendering().request(loop.recorder().leadingStep());
    }
    lastClicked = target;
    loop.rendering().notePress();
    gestures.click(target);
  }

  private void type(Element target, String character) {
    if (target.is("input") || target.is("textarea")) {
      loop.rendering().request(loop.recorder().leadingStep());
    }
    gestures.type(target, character);
  }

  private static boolean isMove(QueuedJob job) {
    return job.job().kind() == Job.Kind.MOVE;
  }

  private void add(
      Job.Kind kind,
      String detail,
      double at,
      Supplier<Element> target,
      Consumer<Element> gesture) {
    Job job = new Job(idOf(detail, at), kind, detail, null, at);
    Runnable body =
        () -> loop.document().dispatcher().stampedAt(at, () -> gesture.accept(target.get()));
    coming.add(new QueuedJob(loop.recorder(), job, Job.Station.INPUT, body));
  }

  /** An id comes from the input itself, so that adding an input renumbers no other job. */
  private int idOf(String detail, double at) {
    int id = -2 - (Objects.hash(detail, at) >>> 2);
    while (!usedIds.add(id)) {
      id--;
    }
    return id;
  }
}
