package dev.fiberscope.reconciler.fiber;

import static java.util.Objects.requireNonNull;

import dev.fiberscope.reconciler.value.Context;
import dev.fiberscope.reconciler.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * What a fiber inherits from those above it in a render. React pushes and pops these on stacks.
 * Here each fiber holds its own, so a throw has nothing to pop.
 *
 * @param lanes the lanes whose updates apply here
 * @param boundary the Suspense fiber, or the hidden content, that would catch a promise
 * @param shell the topmost Suspense fiber whose content is not on the page yet
 * @param isRevealing whether this is content that was hidden
 */
public record Scope(
    int lanes,
    @Nullable Provision provision,
    @Nullable Fiber boundary,
    @Nullable Fiber shell,
    boolean isRevealing) {
  public static final Scope NONE = of(Lanes.NONE);

  /**
   * A provider, with those above it.
   *
   * @param anyChanged whether this render gave it or one above it a new value
   */
  record Provision(
      Context context, Fiber provider, boolean anyChanged, @Nullable Provision outer) {}

  public static Scope of(int lanes) {
    return new Scope(lanes, null, null, null, false);
  }

  @Nullable Fiber providerOf(Context context) {
    for (Provision each = provision; each != null; each = each.outer) {
      if (each.context == context) {
        return each.provider;
      }
    }
    return null;
  }

  public Value valueOf(Context context) {
    Fiber provider = providerOf(context);
    return provider == null ? context.defaultValue() : requireNonNull(provider.provided);
  }

  boolean hasChangedContext() {
    return provision != null && provision.anyChanged;
  }

  Scope providing(Context context, Fiber provider, boolean changed) {
    var inner = new Provision(context, provider, changed || hasChangedContext(), provision);
    return new Scope(lanes, inner, boundary, shell, isRevealing);
  }

  public Scope under(Fiber suspense) {
    boolean isNewContent = isRevealing || suspense.alternate == null || suspense.alternate.isHidden;
    return new Scope(
        lanes, provision, suspense, shell == null && isNewContent ? suspense : shell, isRevealing);
  }

  /** Hidden content must catch up with the updates that were committed around it. */
  public Scope revealing(int baseLanes) {
    return new Scope(lanes | baseLanes, provision, boundary, shell, true);
  }
}
