package dev.fiberscope.reconciler;

import dev.fiberscope.reconciler.value.ElementType;
import dev.fiberscope.reconciler.value.ReactError;
import dev.fiberscope.reconciler.value.Thenable;
import dev.fiberscope.reconciler.value.Value;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Loads the components that {@code lazy} stands for, each once. */
final class LazyTypes {
  private final Reconciler react;
  private final Map<ElementType.Lazy, Loading> loadings = new HashMap<>();

  private record Loading(Value promise, Completion module) {}

  LazyTypes(Reconciler react) {
    this.react = react;
  }

  /** Suspends until the module has come. */
  ElementType load(ElementType.Lazy lazy) {
    Loading loading = loadings.get(lazy);
    if (loading == null) {
      loading = start(lazy);
      loadings.put(lazy, loading);
    }
    return switch (loading.module.status()) {
      case FULFILLED -> loading.module.result().get("default").asType();
      case REJECTED -> throw loading.module.result().asException();
      case UNTRACKED, PENDING ->
          throw react.has(Behavior.LAZY_SUSPENDS_LIKE_USE)
              ? react.promises.suspend(loading.promise)
              : loading.promise.asException();
    };
  }

  Optional<ElementType> loaded(ElementType.Lazy lazy) {
    Loading loading = loadings.get(lazy);
    return loading != null && loading.module.status() == Thenable.Status.FULFILLED
        ? Optional.of(load(lazy))
        : Optional.empty();
  }

  private Loading start(ElementType.Lazy lazy) {
    Value promise = lazy.load().call();
    Thenable thenable = promise.asThenable();
    if (thenable == null) {
      throw react.values.error(ReactError.LAZY_WITHOUT_PROMISE, promise.preview()).asException();
    }
    var module = new Completion(react.values.undefined());
    BiConsumer<Thenable.Status, Value> settle =
        (status, result) -> {
          module.mark(status, result);
          if (react.has(Behavior.LAZY_SUSPENDS_LIKE_USE)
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
