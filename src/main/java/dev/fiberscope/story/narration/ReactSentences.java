package dev.fiberscope.story.narration;

import dev.fiberscope.story.Quote;
import dev.fiberscope.story.Words;
import dev.fiberscope.trace.FiberInfo;
import dev.fiberscope.trace.Priority;
import dev.fiberscope.trace.ReactEvent;
import dev.fiberscope.trace.ReactEvent.ActivityToggled;
import dev.fiberscope.trace.ReactEvent.BailedOut;
import dev.fiberscope.trace.ReactEvent.CalledTwice;
import dev.fiberscope.trace.ReactEvent.ChildrenReconciled;
import dev.fiberscope.trace.ReactEvent.CommitPhaseEntered;
import dev.fiberscope.trace.ReactEvent.CommitStarted;
import dev.fiberscope.trace.ReactEvent.Committed;
import dev.fiberscope.trace.ReactEvent.ComponentCalled;
import dev.fiberscope.trace.ReactEvent.ComponentReturned;
import dev.fiberscope.trace.ReactEvent.Effect;
import dev.fiberscope.trace.ReactEvent.EffectCalled;
import dev.fiberscope.trace.ReactEvent.EffectReason;
import dev.fiberscope.trace.ReactEvent.LanesChanged;
import dev.fiberscope.trace.ReactEvent.Pinged;
import dev.fiberscope.trace.ReactEvent.PropsChanged;
import dev.fiberscope.trace.ReactEvent.RenderDiscarded;
import dev.fiberscope.trace.ReactEvent.RenderFinished;
import dev.fiberscope.trace.ReactEvent.RenderMode;
import dev.fiberscope.trace.ReactEvent.RenderReason;
import dev.fiberscope.trace.ReactEvent.RenderStarted;
import dev.fiberscope.trace.ReactEvent.RenderYielded;
import dev.fiberscope.trace.ReactEvent.RootCreated;
import dev.fiberscope.trace.ReactEvent.RootScheduled;
import dev.fiberscope.trace.ReactEvent.Suspended;
import dev.fiberscope.trace.ReactEvent.Threw;
import dev.fiberscope.trace.ReactEvent.TreeSwapped;
import dev.fiberscope.trace.ReactEvent.UpdateDropped;
import dev.fiberscope.trace.ReactEvent.UpdateQueued;
import dev.fiberscope.trace.ReactEvent.UpdateSkipped;
import dev.fiberscope.trace.ReactEvent.WorkBegan;
import dev.fiberscope.trace.ReactEvent.WorkCompleted;
import dev.fiberscope.trace.state.PendingWork;
import dev.fiberscope.trace.state.RootState;
import dev.fiberscope.trace.state.WorkInProgressTree;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells of updates, renders and commits. */
final class ReactSentences {
  private static final int LONGEST_QUOTED = 16;

  private static final int VALUE_LIMIT = 24;

  private ReactSentences() {}

  static String of(ReactEvent event, Telling telling) {
    return switch (event) {
      case RootCreated created -> telling.say("root", Quote.code(created.container(), 30));
      case UpdateQueued queued ->
          telling.say(
              "update",
              queued.source(),
              telling.fiber(queued.fiber()),
              telling.lanes(queued.lanes()));
      case UpdateDropped(int fiber, String change) ->
          telling.say("update-dropped", telling.fiber(fiber), Quote.code(change, VALUE_LIMIT));
      case UpdateSkipped(int fiber, int lanes, _) ->
          telling.say("update-skipped", telling.fiber(fiber), telling.lanes(lanes));
      case LanesChanged changed -> lanesChanged(changed, telling);
      case RootScheduled scheduled -> scheduled(scheduled, telling);
      case RenderStarted started -> started(started, telling);
      case WorkBegan(int fiber) -> telling.say("begin", telling.fiber(fiber));
      case ComponentCalled(int fiber, RenderReason reason) ->
          telling.say("called", reason, telling.fiber(fiber));
      case ComponentReturned returned -> telling.say("returned", telling.fiber(returned.fiber()));
      case PropsChanged changed -> telling.say("props", telling.fiber(changed.fiber()));
      case ChildrenReconciled(int fiber, List<FiberInfo> children) ->
          children.size() == 1
              ? telling.say(
                  "children.one", telling.fiber(fiber), telling.fiber(children.getFirst().id()))
              : telling.say(
                  children.isEmpty() ? "children.none" : "children",
                  telling.fiber(fiber),
                  children.size());
      case BailedOut(int fiber, boolean childrenHaveWork) ->
          telling.say(childrenHaveWork ? "bailed.down" : "bailed", telling.fiber(fiber));
      case WorkCompleted(int fiber) ->
          telling.say(
              "complete", telling.replay().index().fiber(fiber).kind(), telling.fiber(fiber));
      case Suspended suspended ->
          telling.say(
              suspended.boundary() == null ? "suspended.root" : "suspended",
              telling.fiber(suspended.fiber()));
      case Threw threw -> threw(threw, telling);
      case Pinged pinged -> telling.say("pinged", telling.lanes(pinged.lanes()));
      case RenderYielded(_, int next) -> telling.say("paused", telling.fiber(next));
      case RenderFinished finished -> telling.say("rendered", finished.outcome());
      case RenderDiscarded discarded ->
          telling.say("discarded", discarded.reason(), telling.lanes(discarded.lanes()));
      case CommitStarted started -> telling.say("commit", telling.lanes(started.lanes()));
      case CommitPhaseEntered entered -> telling.say("commit", entered.phase());
      case TreeSwapped _ -> telling.say("swapped");
      case EffectCalled(int fiber, Effect effect, boolean cleanup, EffectReason reason) ->
          telling.say(
              (cleanup ? "cleanup" : "effect")
                  + (reason == EffectReason.RENDER ? "" : "." + Words.keyOf(reason)),
              effect,
              telling.fiber(fiber));
      case CalledTwice(int fiber) -> telling.say("called-twice", telling.fiber(fiber));
      case ActivityToggled toggled ->
          telling.say(toggled.hidden() ? "activity.hidden" : "activity.shown");
      case Committed committed -> committed(committed.text(), telling);
    };
  }

  /** The text of many elements runs together, and is not worth quoting. */
  private static String committed(String text, Telling telling) {
    if (text.isBlank()) {
      return telling.say("committed.blank");
    }
    return text.length() > LONGEST_QUOTED
        ? telling.say("committed.long")
        : telling.say("committed", Quote.code(text, LONGEST_QUOTED));
  }

  /** Several sets may change at once, and the rarest change is the news. */
  private static String lanesChanged(LanesChanged now, Telling telling) {
    Optional<PendingWork> old = telling.before().react().root(now.root()).map(RootState::work);
    int pending = old.map(PendingWork::pending).orElse(0);
    int suspended = old.map(PendingWork::suspended).orElse(0);
    int expired = old.map(PendingWork::expired).orElse(0);
    return Stream.of(
            Map.entry("lanes.expired", now.expired() & ~expired),
            Map.entry("lanes.suspended", now.suspended() & ~suspended),
            Map.entry("lanes.added", now.pending() & ~pending),
            Map.entry("lanes.done", pending & ~now.pending()),
            Map.entry("lanes.woken", suspended & ~now.suspended()))
        .filter(change -> change.getValue() != 0)
        .findFirst()
        .map(change -> telling.say(change.getKey(), telling.lanes(change.getValue())))
        .orElseGet(() -> telling.say("lanes", telling.lanes(now.pending())));
  }

  private static String scheduled(RootScheduled scheduled, Telling telling) {
    String lanes = telling.lanes(scheduled.lanes());
    if (scheduled.lanes() == 0) {
      return telling.say("root-scheduled.nothing");
    }
    Priority priority = scheduled.priority();
    if (priority == null) {
      return telling.say("root-scheduled.sync", lanes);
    }
    return telling.say(
        scheduled.keptTask() ? "root-scheduled.kept" : "root-scheduled",
        lanes,
        scheduled.urgency().label(),
        priority.label());
  }

  private static String started(RenderStarted started, Telling telling) {
    String lanes = telling.lanes(started.lanes());
    if (started.resumed() && started.mode() == RenderMode.CONCURRENT) {
      int pointer =
          workInProgress(started.root(), telling)
              .map(WorkInProgressTree::pointer)
              .orElse(started.root());
      return telling.say("render.resumed", lanes, telling.fiber(pointer));
    }
    return telling.say("render", started.mode(), lanes);
  }

  private static String threw(Threw threw, Telling telling) {
    String fiber = telling.fiber(threw.fiber());
    String error = Quote.code(threw.error(), 40);
    Integer boundary = threw.boundary();
    return boundary == null
        ? telling.say("threw.uncaught", fiber, error)
        : telling.say("threw", fiber, error, telling.fiber(boundary));
  }

  private static Optional<WorkInProgressTree> workInProgress(int root, Telling telling) {
    return telling.before().react().root(root).map(RootState::workInProgress);
  }
}
