package dev.fiberscope.reconciler;

import dev.fiberscope.reconciler.value.ReactError;
import dev.fiberscope.trace.ReactEvent.CommitPhase;
import dev.fiberscope.trace.ReactEvent.CommitPhaseEntered;
import dev.fiberscope.trace.ReactEvent.CommitStarted;
import dev.fiberscope.trace.ReactEvent.Committed;
import dev.fiberscope.trace.ReactEvent.LaneSource;
import dev.fiberscope.trace.ReactEvent.TreeSwapped;

/** Puts a finished tree on the page. A commit is never interrupted, and its updates are sync. */
final class Commits {
  private static final int TEXT_LIMIT = 80;

  private final Reconciler react;

  /** Whether effects of any kind are running. */
  boolean isCommitting;

  Commits(Reconciler react) {
    this.react = react;
  }

  void commitRoot(Render render) {
    react.run(
        ReactFunction.COMMIT_ROOT,
        () -> react.priority.impose(Lanes.SYNC, LaneSource.COMMIT, () -> commit(render)));
  }

  private void commit(Render render) {
    FiberRoot root = render.root;
    while (react.passiveEffects.flush()) {
      // Those of the last commit come first, and may themselves lead to commits.
    }
    if (root.render != render && !react.has(Behavior.KEEPS_OVERTAKEN_COMMIT)) {
      return;
    }
    if (render.tree == root.current) {
      throw react.values.exception(ReactError.OVERTAKEN_COMMIT);
    }
    int step =
        react.recorder.lead(new CommitStarted(root.id(), render.shownLanes()), render.finishStep);
    Fiber tree = render.tree;
    root.render = null;
    root.task = null;
    root.taskLane = Lanes.NONE;
    root.shellSuspensions = 0;
    root.lanes.markFinished(render, tree.lanes | tree.childLanes | react.updates.unmarkedLanes);
    boolean hasPassiveEffects = react.passiveEffects.scheduleIfAny(render);
    runEffects(() -> commitPhases(root, tree, step));
    react.scheduler.requestPaint();
    if (hasPassiveEffects) {
      react.passiveEffects.setPending(render, step);
    }
    react.recorder.lead(
        new Committed(root.id(), react.host.visibleText(root.container, TEXT_LIMIT)), step);
    flushSpawnedWork(render);
  }

  private void commitPhases(FiberRoot root, Fiber tree, int step) {
    react.host.mutate(
        () -> {
          boolean isFirstContent = root.current.child == null;
          if (isFirstContent || tree.subtreeHas(Flags.SNAPSHOT)) {
            phase(
                root,
                step,
                CommitPhase.BEFORE_MUTATION,
                () -> {
                  takeSnapshots(tree);
                  if (isFirstContent) {
                    react.host.removeContent(root.container);
                  }
                });
          }
          phase(
              root,
              step,
              CommitPhase.MUTATION,
              () -> new MutationEffects(react).commit(root, tree));
        });
    root.current = tree;
    react.recorder.record(new TreeSwapped(root.id()), step);
    phase(root, step, CommitPhase.LAYOUT, () -> react.layoutEffects.commit(tree));
  }

  private void takeSnapshots(Fiber fiber) {
    boolean isRevealed = fiber.isToggledContent();
    if (fiber.subtreeHas(Flags.SNAPSHOT) && !(isRevealed && react.has(Behavior.HIDES_THOROUGHLY))) {
      fiber.forEachChild(this::takeSnapshots);
    }
    if (fiber.has(Flags.SNAPSHOT)) {
      react.effectCalls.getSnapshotBeforeUpdate(fiber);
    }
  }

  /** What the commit's own effects have asked for is done before the browser can paint. */
  private void flushSpawnedWork(Render render) {
    boolean reschedulesLast = react.has(Behavior.RESCHEDULES_AFTER_EFFECTS);
    if (!reschedulesLast) {
      react.roots.ensureRootIsScheduled(render.root);
    }
    react.errors.afterCommit(render);
    if (Lanes.overlap(render.lanes, Lanes.SYNC)) {
      // The effects of a discrete event must be seen by the next one.
      react.passiveEffects.flush();
    }
    if (reschedulesLast) {
      react.roots.ensureRootIsScheduled(render.root);
    }
    react.updates.countNestedUpdates(render.root, render.lanes);
    react.roots.flushSyncWork();
  }

  void runEffects(Runnable effects) {
    isCommitting = true;
    try {
      effects.run();
    } finally {
      isCommitting = false;
    }
  }

  private void phase(FiberRoot root, int commitStep, CommitPhase phase, Runnable work) {
    ReactFunction function =
        switch (phase) {
          case BEFORE_MUTATION -> ReactFunction.COMMIT_BEFORE_MUTATION_EFFECTS;
          case MUTATION -> ReactFunction.COMMIT_MUTATION_EFFECTS;
          case LAYOUT -> ReactFunction.COMMIT_LAYOUT_EFFECTS;
          case PASSIVE -> ReactFunction.FLUSH_PASSIVE_EFFECTS;
        };
    react.run(
        function,
        () -> {
          enterPhase(root, phase, commitStep);
          work.run();
        });
  }

  void enterPhase(FiberRoot root, CommitPhase phase, int commitStep) {
    react.effectCalls.phaseStep =
        react.recorder.lead(new CommitPhaseEntered(root.id(), phase), commitStep);
  }
}
