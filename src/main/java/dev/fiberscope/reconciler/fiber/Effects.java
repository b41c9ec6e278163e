package dev.fiberscope.reconciler.fiber;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * What one call of a function component asks of the commit.
 *
 * @param storeChecks each says whether a store still has the snapshot that was rendered
 * @param eventUpdates each points an Effect Event at this render's function
 */
public record Effects(
    List<Hook.Effect> all, List<BooleanSupplier> storeChecks, List<Runnable> eventUpdates) {
  public static final Effects NONE = new Effects(List.of(), List.of(), List.of());

  public Effects() {
    this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
  }

  public boolean areStoresUnchanged() {
    return storeChecks.stream().allMatch(BooleanSupplier::getAsBoolean);
  }
}
