package dev.fiberscope.reconciler;

import dev.fiberscope.reconciler.value.ElementType;
import dev.fiberscope.reconciler.value.ReactError;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.trace.FiberInfo;
import org.jspecify.annotations.Nullable;

/** Makes fibers, and gives each the id and the name that the trace knows it by. */
final class FiberFactory {
  private final Reconciler react;
  private int nextId;

  FiberFactory(Reconciler react) {
    this.react = react;
  }

  Fiber create(ElementType type, @Nullable String key, Value props) {
    if (type instanceof ElementType.Invalid invalid && !react.has(Behavior.THROWS_IN_PLACE)) {
      throw rejection(invalid);
    }
    var info = new FiberInfo(++nextId, kindOf(type), nameOf(type), key);
    return new Fiber(new FiberIdentity(info), type, props);
  }

  RuntimeException rejection(ElementType.Invalid type) {
    return react.values.error(ReactError.INVALID_ELEMENT_TYPE, type.description()).asException();
  }

  private static FiberInfo.Kind kindOf(ElementType type) {
    return switch (type) {
      case ElementType.Builtin.ROOT -> FiberInfo.Kind.ROOT;
      case ElementType.Builtin.TEXT -> FiberInfo.Kind.TEXT;
      case ElementType.Builtin.SUSPENSE -> FiberInfo.Kind.SUSPENSE;
      case ElementType.Host _ -> FiberInfo.Kind.ELEMENT;
      case ElementType.Memo memo when memo.simple() != null -> FiberInfo.Kind.COMPONENT;
      case ElementType.FunctionComponent _, ElementType.ClassComponent _, ElementType.Lazy _ ->
          FiberInfo.Kind.COMPONENT;
      default -> FiberInfo.Kind.WRAPPER;
    };
  }

  private String nameOf(ElementType type) {
    return switch (type) {
      case ElementType.Builtin.ROOT -> "root";
      case ElementType.Builtin.TEXT -> "";
      case ElementType.Builtin.FRAGMENT -> "Fragment";
      case ElementType.Builtin.STRICT_MODE -> "StrictMode";
      case ElementType.Builtin.PROFILER -> "Profiler";
      case ElementType.Builtin.SUSPENSE -> "Suspense";
      case ElementType.Builtin.OFFSCREEN -> "Offscreen";
      case ElementType.Host host -> host.tag();
      case ElementType.Portal _ -> "Portal";
      case ElementType.FunctionComponent function -> function.name();
      case ElementType.ClassComponent declared -> declared.name();
      case ElementType.Memo memo -> memo.simple() != null ? nameOf(memo.inner()) : "memo";
      case ElementType.Lazy lazy -> react.lazyTypes.loaded(lazy).map(this::nameOf).orElse("lazy");
      case ElementType.Provider provider -> provider.context().name() + ".Provider";
      case ElementType.Consumer consumer -> consumer.context().name() + ".Consumer";
      case ElementType.Invalid invalid -> invalid.description();
    };
  }
}
