package dev.fiberscope.reconciler;

import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.trace.FiberInfo;
import org.jspecify.annotations.Nullable;

/** What a fiber and its alternate share. */
final class FiberIdentity {
  final FiberInfo info;
  final LaneCauses causes = new LaneCauses();

  /** The page's node, the instance of a class, or the {@link FiberRoot}. */
  @Nullable Object stateNode;

  @Nullable Value refCleanup;

  /** What {@code getSnapshotBeforeUpdate} last returned. */
  @Nullable Value snapshot;

  /** For an Offscreen fiber: whether the committed page hides its content. */
  boolean isHidden;

  /** For an element: whether its node lives in the head, and not in its parent's node. */
  boolean isHoisted;

  FiberIdentity(FiberInfo info) {
    this.info = info;
  }
}
