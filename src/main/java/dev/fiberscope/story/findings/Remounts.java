package dev.fiberscope.story.findings;

import dev.fiberscope.trace.FiberInfo;
import dev.fiberscope.trace.Inspected;
import dev.fiberscope.trace.ReactEvent.ChildrenReconciled;
import dev.fiberscope.trace.ReactEvent.CommitStarted;
import dev.fiberscope.trace.ReactEvent.ComponentReturned;
import dev.fiberscope.trace.ReactEvent.PropsChanged;
import dev.fiberscope.trace.ReactEvent.RenderStarted;
import dev.fiberscope.trace.Trace;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * The fibers that were mounted in the place of one just like them, with all that is below them.
 * Either their type was made anew, or their key changed while their props did not.
 */
final class Remounts {
  /** A new fiber whose key differs from that of the one it replaces, at this place in its list. */
  private record Suspect(int old, List<FiberInfo> siblings, int index) {}

  private final BitSet remounted = new BitSet();
  private final BitSet byKey = new BitSet();
  private final Map<Integer, List<FiberInfo>> committed = new HashMap<>();
  private final Map<Integer, List<Inspected.Named>> props = new HashMap<>();
  private final Map<Integer, Suspect> suspects = new HashMap<>();

  Remounts(Trace trace) {
    Map<Integer, List<FiberInfo>> drafts = new HashMap<>();
    for (int step = 0; step < trace.size(); step++) {
      switch (trace.event(step)) {
        case RenderStarted started when !started.resumed() -> drafts = new HashMap<>();
        case CommitStarted _ -> committed.putAll(drafts);
        case ChildrenReconciled(int parent, List<FiberInfo> children) -> {
          drafts.put(parent, children);
          compare(parent, children);
        }
        case PropsChanged changed -> judge(changed.fiber(), changed.props());
        case ComponentReturned returned -> judge(returned.fiber(), returned.props());
        default -> {}
      }
    }
  }

  boolean has(int fiber) {
    return remounted.get(fiber);
  }

  boolean isByKey(int fiber) {
    return byKey.get(fiber);
  }

  private void compare(int parent, List<FiberInfo> now) {
    if (remounted.get(parent)) {
      now.forEach(child -> mark(child.id(), byKey.get(parent)));
      return;
    }
    List<FiberInfo> before = committed.getOrDefault(parent, List.of());
    if (before.isEmpty() || before.equals(now)) {
      return;
    }
    Set<FiberInfo> kept = new HashSet<>(now);
    // Ids only grow, so a list that keeps none of its fibers has only higher ones.
    int newest = before.stream().mapToInt(FiberInfo::id).max().orElse(0);
    boolean allNew = now.stream().allMatch(child -> child.id() > newest);
    for (int at = 0; at < Math.min(before.size(), now.size()); at++) {
      FiberInfo old = before.get(at);
      FiberInfo child = now.get(at);
      if (child.id() <= newest || !child.name().equals(old.name())) {
        continue;
      }
      if (!Objects.equals(child.key(), old.key())) {
        suspects.put(
            child.id(), new Suspect(old.id(), allNew ? now : List.of(child), allNew ? at : 0));
      } else if (child.kind() == FiberInfo.Kind.COMPONENT && !kept.contains(old)) {
        mark(child.id(), false);
      }
    }
  }

  /** Props are recorded for only so many fibers, so one that matches speaks for those after it. */
  private void judge(int fiber, List<Inspected.Named> now) {
    Suspect suspect = suspects.remove(fiber);
    if (suspect != null && !has(fiber) && !now.isEmpty() && now.equals(props.get(suspect.old))) {
      suspect.siblings.stream().skip(suspect.index).forEach(sibling -> mark(sibling.id(), true));
    }
    props.put(fiber, now);
  }

  private void mark(int fiber, boolean isByKey) {
    remounted.set(fiber);
    byKey.set(fiber, isByKey);
  }
}
