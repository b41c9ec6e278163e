package dev.fiberscope.host.dom;

import static dev.fiberscope.host.dom.MutationRecord.ATTRIBUTES;
import static dev.fiberscope.host.dom.MutationRecord.CHARACTER_DATA;
import static dev.fiberscope.host.dom.MutationRecord.CHILD_LIST;

import dev.fiberscope.host.EventLoop;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Job;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Collects changes for mutation observers, and delivers them all in one microtask. */
public final class Mutations {
  private final EventLoop loop;
  private final Map<Node, List<Watch>> watches = new HashMap<>();
  private final Set<Observer> toNotify = new TreeSet<>(Comparator.comparingInt(o -> o.age));
  private int observers;

  /**
   * What an observer wants to hear of.
   *
   * @param types the types of record
   * @param oldValues the types of record that carry their old value
   * @param attributeFilter null for every attribute
   */
  public record Interest(
      Set<String> types,
      Set<String> oldValues,
      boolean subtree,
      @Nullable Set<String> attributeFilter) {
    boolean covers(MutationRecord record) {
      String name = record.attributeName();
      return types.contains(record.type())
          && (name == null || attributeFilter == null || attributeFilter.contains(name));
    }
  }

  /** A watch is {@code temporary} on a removed subtree, until the next delivery. */
  private record Watch(Observer observer, Interest interest, boolean temporary) {}

  /** A {@code MutationObserver}. */
  public final class Observer {
    private final int age = observers++;
    private final Callee callee;
    private final Consumer<List<MutationRecord>> callback;
    private final List<MutationRecord> records = new ArrayList<>();
    private final List<Node> nodes = new ArrayList<>();
    private final List<Node> temporaryNodes = new ArrayList<>();

    private Observer(Callee callee, Consumer<List<MutationRecord>> callback) {
      this.callee = callee;
      this.callback = callback;
    }

    public void observe(Node node, Interest interest) {
      unwatch(node, false);
      watches.computeIfAbsent(node, _ -> new ArrayList<>()).add(new Watch(this, interest, false));
      nodes.add(node);
    }

    public void disconnect() {
      nodes.forEach(node -> unwatch(node, false));
      nodes.clear();
      dropTemporaryWatches();
      records.clear();
    }

    public List<MutationRecord> takeRecords() {
      List<MutationRecord> taken = List.copyOf(records);
      records.clear();
      return taken;
    }

    private void dropTemporaryWatches() {
      temporaryNodes.forEach(node -> unwatch(node, true));
      temporaryNodes.clear();
    }

    private void unwatch(Node node, boolean temporary) {
      List<Watch> list = watches.get(node);
      if (list != null) {
        list.removeIf(watch -> watch.observer().equals(this) && watch.temporary() == temporary);
        if (list.isEmpty()) {
          watches.remove(node);
        }
      }
    }
  }

  Mutations(EventLoop loop) {
    this.loop = loop;
  }

  public Observer newObserver(Callee callee, Consumer<List<MutationRecord>> callback) {
    return new Observer(callee, callback);
  }

  boolean isObserved() {
    return !watches.isEmpty();
  }

  void childrenChanged(
      Node parent,
      List<Node> added,
      List<Node> removed,
      @Nullable Node left,
      @Nullable Node right) {
    add(new MutationRecord(CHILD_LIST, parent, added, removed, left, right, null, null));
  }

  void attributeChanged(Element element, String name, @Nullable String old) {
    add(new MutationRecord(ATTRIBUTES, element, List.of(), List.of(), null, null, name, old));
  }

  void dataChanged(Node node, String old) {
    add(new MutationRecord(CHARACTER_DATA, node, List.of(), List.of(), null, null, null, old));
  }

  /** Those who watch a subtree keep hearing of a node that leaves it, until the next delivery. */
  void detaching(Node child) {
    for (Node node = child.parent(); node != null && isObserved(); node = node.parent()) {
      for (Watch watch : watches.getOrDefault(node, List.of())) {
        if (watch.interest().subtree()) {
          Watch temporary = new Watch(watch.observer(), watch.interest(), true);
          watches.computeIfAbsent(child, _ -> new ArrayList<>()).add(temporary);
          watch.observer().temporaryNodes.add(child);
          notifyLater(watch.observer());
        }
      }
    }
  }

  private void add(MutationRecord record) {
    if (!isObserved()) {
      return;
    }
    Map<Observer, Boolean> wantsOldValue = new LinkedHashMap<>();
    for (Node node = record.target(); node != null; node = node.parent()) {
      for (Watch watch : watches.getOrDefault(node, List.of())) {
        Interest interest = watch.interest();
        if ((interest.subtree() || node.equals(record.target())) && interest.covers(record)) {
          boolean wanted = interest.oldValues().contains(record.type());
          wantsOldValue.merge(watch.observer(), wanted, Boolean::logicalOr);
        }
      }
    }
    wantsOldValue.forEach(
        (observer, wanted) -> {
          observer.records.add(wanted ? record : record.withoutOldValue());
          notifyLater(observer);
        });
  }

  private void notifyLater(Observer observer) {
    if (toNotify.isEmpty()) {
      loop.queueMicrotask(Job.Kind.MUTATION_OBSERVER, observer.callee, this::deliver);
    }
    toNotify.add(observer);
  }

  private void deliver() {
    List<Observer> batch = List.copyOf(toNotify);
    toNotify.clear();
    for (Observer observer : batch) {
      observer.dropTemporaryWatches();
      List<MutationRecord> records = observer.takeRecords();
      if (!records.isEmpty()) {
        loop.guard(() -> observer.callback.accept(records));
      }
    }
  }
}
