package dev.fiberscope.reconciler.suspense;

import dev.fiberscope.reconciler.value.ElementType;
import dev.fiberscope.reconciler.value.ReactError;
import dev.fiberscope.reconciler.value.SyncThenable;
import dev.fiberscope.reconciler.value.Thenable;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.reconciler.value.Values;
import dev.fiberscope.reconciler.version.Behavior;
import dev.fiberscope.reconciler.version.ReactVersion;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Loads the components that {@code lazy} stands for, each once. */
public final class LazyTypes {
  private final ReactVersion version;
  private final Values values;
  private final UsedPromises usedPromises;
  private final Map<ElementType.Lazy, Loading> loadings = new HashMap<>();

  public LazyTypes(ReactVersion version, Values values, UsedPromises usedPromises) {
    this.version = version;
    this.values = values;
    this.usedPromises = usedPromises;
  }

  private record Loading(Value promise, SyncThenable module) {}

  /** Suspends until the module has come. */
  public ElementType load(ElementType.Lazy lazy) {
    Loading loading = loadings.get(lazy);
    if (loading == null) {
      loading = start(lazy);
      loadings.put(lazy, loading);
    }
    return switch (loading.module.status()) {
      case FULFILLED -> loading.module.result().get("default").asType();
      case REJECTED -> throw loading.module.result().asException();
      case UNTRACKED, PENDING ->
          throw version.has(Behavior.LAZY_SUSPENDS_LIKE_USE)
              ? usedPromises.suspend(loading.promise)
              : loading.promise.asException();
    };
  }

  public Optional<ElementType> loaded(ElementType.Lazy lazy) {
    Loading loading = loadings.get(lazy);
    return loading != null && loading.module.status() == Thenable.Status.FULFILLED
        ? Optional.of(load(lazy))
        : Optional.empty();
  }

  private Loading start(ElementType.Lazy lazy) {
    Value promise = lazy.load().call();
    Thenable thenable = promise.asThenable();
    if (thenable == null) {
      throw values.error(ReactError.LAZY_WITHOUT_PROMISE, promise.preview()).asException();
    }
    var module = new SyncThenable(values.undefined());
    BiConsumer<Thenable.Status, Value> settle =
        (status, result) -> {
          module.mark(status, result);
          if (version.has(Behavior.LAZY_SUSPENDS_LIKE_USE)
              && thenable.status() == Thenable.Status.UNTRACKED) {
            thenable.mark(status, result);
          }
        };
    thenable.then(
        "lazyInitializer",
        loaded -> settle.accept(Thenable.Status.FULFILLED, loaded),
        error -> settle.accept(Thenable.Status.REJECTED, error));
    return new Loading(promise, module);
  }
}
