package dev.fiberscope.host.browser;

import dev.fiberscope.host.QueuedJob;
import dev.fiberscope.host.dom.Element;
import dev.fiberscope.host.dom.Gestures;
import dev.fiberscope.trace.Job;
import java.util.HashSet;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A person's input, waiting for its time. Each target is looked up only on delivery. */
public final class Input {
  private final BrowserLoop loop;
  private final Gestures gestures;
  private final Queue<QueuedJob> queue = new PriorityQueue<>(QueuedJob.SOONEST_FIRST);
  private final Set<Integer> usedIds = new HashSet<>();

  Input(BrowserLoop loop) {
    this.loop = loop;
    gestures = new Gestures(loop.document());
  }

  public void click(String selector, double at, Supplier<Element> target) {
    add(Job.Kind.CLICK, selector, at, target, gestures::click);
  }

  public void move(String selector, double at, Supplier<Element> target) {
    add(Job.Kind.MOVE, selector, at, target, gestures::move);
  }

  /** Types one character. */
  public void type(String character, double at, Supplier<Element> target) {
    add(Job.Kind.KEY, character, at, target, element -> gestures.type(element, character));
  }

  @Nullable QueuedJob peek() {
    return queue.peek();
  }

  QueuedJob take() {
    return queue.remove();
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
    queue.add(new QueuedJob(loop.recorder(), job, Job.Station.INPUT, body));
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
