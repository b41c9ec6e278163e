package dev.fiberscope.host.browser;

import dev.fiberscope.host.QueuedJob;
import dev.fiberscope.host.dom.DomException;
import dev.fiberscope.host.dom.Element;
import dev.fiberscope.host.dom.Gestures;
import dev.fiberscope.host.dom.Keys;
import dev.fiberscope.host.dom.Selector;
import dev.fiberscope.trace.Gesture;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.OutputEvent.Remark;
import dev.fiberscope.trace.OutputEvent.Topic;
import dev.fiberscope.trace.Recorder;
import dev.fiberscope.trace.Trace;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A person's input, waiting for its time. Each target is looked up only on delivery. */
public final class Input {
  /** These change their look when they are pressed, whatever the program does. */
  private static final List<String> CONTROLS =
      List.of("button", "input", "textarea", "select", "label", "a");

  private final BrowserLoop loop;
  private final Gestures gestures;
  private final Keys keys;
  private final Queue<QueuedJob> coming = new PriorityQueue<>(QueuedJob.SOONEST_FIRST);
  private final Deque<QueuedJob> arrived = new ArrayDeque<>();
  private final Set<Integer> usedIds = new HashSet<>();
  private @Nullable Element lastClicked;
  private @Nullable Visitor visitor;

  Input(BrowserLoop loop) {
    this.loop = loop;
    gestures = new Gestures(loop.document());
    keys = new Keys(loop.document());
  }

  /** Adds an input. {@code onMiss} runs in its place if its selector matches nothing by then. */
  public QueuedJob add(Gesture gesture, Runnable onMiss) {
    Job.Kind kind =
        switch (gesture.kind()) {
          case CLICK, SELECT -> Job.Kind.CLICK;
          case MOVE -> Job.Kind.MOVE;
          case SCROLL -> Job.Kind.SCROLL;
          case PRESS, COMPOSE, PASTE -> Job.Kind.KEY;
        };
    String detail =
        kind != Job.Kind.KEY
            ? gesture.selector()
            : gesture.kind() == Gesture.Kind.PASTE ? "Ctrl+V" : gesture.text();
    Job job = new Job(idOf(detail, gesture.at()), kind, detail, null, gesture.at());
    Runnable body =
        () -> loop.document().dispatcher().stampedAt(gesture.at(), () -> deliver(gesture, onMiss));
    var queued = new QueuedJob(loop.recorder(), job, Job.Station.INPUT, body);
    coming.add(queued);
    return queued;
  }

  public void setVisitor(Visitor person) {
    visitor = person;
  }

  @Nullable Visitor visitor() {
    return visitor;
  }

  /** Adds the visitor's next gesture, if they give it by this time. */
  @Nullable QueuedJob hearVisitor(double time) {
    Gesture gesture = visitor == null ? null : visitor.nextBy(time);
    if (gesture == null) {
      return null;
    }
    Recorder recorder = loop.recorder();
    recorder.flush();
    int outer = recorder.leadingStep();
    recorder.follow(Trace.NO_CAUSE);
    // A person aims at the last paint, so it is no error if the element has gone since.
    QueuedJob job =
        add(
            gesture,
            () -> recorder.record(new Remark(Topic.INPUT_MISSED, List.of(gesture.selector()))));
    recorder.follow(outer);
    return job;
  }

  /** Adds all that the visitor gives while the thread is busy until this time. */
  void hearVisitorUntil(double time) {
    boolean more = true;
    while (more) {
      more = hearVisitor(time) != null;
    }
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
    arrived.stream()
        .filter(Input::waitsForFrame)
        .findFirst()
        .ifPresent(loop.rendering()::requestFor);
  }

  /** The first click or key that waits for the thread. A move waits for a frame instead. */
  @Nullable QueuedJob firstDiscrete() {
    return arrived.stream().filter(job -> !waitsForFrame(job)).findFirst().orElse(null);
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

  private void deliver(Gesture gesture, Runnable onMiss) {
    Element target =
        gesture.selector().isEmpty() ? loop.document().activeElement() : find(gesture.selector());
    if (target == null) {
      onMiss.run();
      return;
    }
    switch (gesture.kind()) {
      case CLICK -> click(target, gesture);
      case MOVE -> gestures.move(target, gesture);
      case SCROLL -> loop.rendering().scrolling().wheel(target, gesture.x(), gesture.y());
      case PRESS -> type(target, () -> keys.press(gesture.text()));
      case COMPOSE -> type(target, () -> keys.editing().compose(gesture.text()));
      case PASTE -> type(target, () -> keys.editing().paste(gesture.text()));
      case SELECT -> keys.editing().choose(target, gesture.text());
    }
  }

  private @Nullable Element find(String selector) {
    try {
      return new Selector(selector, loop.document()).first();
    } catch (DomException invalid) {
      return null;
    }
  }

  private void click(Element target, Gesture gesture) {
    // A click somewhere new moves the selection.
    if (!target.equals(lastClicked)
        || CONTROLS.stream().anyMatch(tag -> target.closest(tag) != null)) {
      loop.rendering().request(loop.recorder().leadingStep());
    }
    lastClicked = target;
    loop.rendering().notePress();
    gestures.click(target, gesture);
  }

  private void type(Element target, Runnable typing) {
    if (target.is("input") || target.is("textarea")) {
      loop.rendering().request(loop.recorder().leadingStep());
    }
    keys.focus(target);
    typing.run();
  }

  private static boolean waitsForFrame(QueuedJob job) {
    return isMove(job) || job.job().kind() == Job.Kind.SCROLL;
  }

  private static boolean isMove(QueuedJob job) {
    return job.job().kind() == Job.Kind.MOVE;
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
