package dev.fiberscope.reconciler.render;

import dev.fiberscope.reconciler.fiber.Fiber;
import dev.fiberscope.reconciler.fiber.FiberIdentity;
import dev.fiberscope.reconciler.suspense.LazyTypes;
import dev.fiberscope.reconciler.value.ElementType;
import dev.fiberscope.reconciler.value.ReactError;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.reconciler.value.Values;
import dev.fiberscope.reconciler.version.Behavior;
import dev.fiberscope.reconciler.version.ReactVersion;
import dev.fiberscope.trace.FiberInfo;
import org.jspecify.annotations.Nullable;

/** Makes fibers, and gives each the id and the name that the trace knows it by. */
public final class FiberFactory {
  private final ReactVersion version;
  private final Values values;
  private final LazyTypes lazyTypes;
  private int nextId;

  public FiberFactory(ReactVersion version, Values values, LazyTypes lazyTypes) {
    this.version = version;
    this.values = values;
    this.lazyTypes = lazyTypes;
  }

  public Fiber create(ElementType type, @Nullable String key, Value props) {
    if (type instanceof ElementType.Invalid invalid && !version.has(Behavior.THROWS_IN_PLACE)) {
      throw rejection(invalid);
    }
    var info = new FiberInfo(++nextId, kindOf(type), nameOf(type), key);
    return new Fiber(new FiberIdentity(info), type, props);
  }

  boolean canReuse(Fiber old, ElementType type) {
    return old.elementType.equals(type)
        || (type instanceof ElementType.Lazy lazy
            && old.type != ElementType.Builtin.TEXT
            && lazyTypes.load(lazy).equals(old.type));
  }

  Fiber keepOrCreate(@Nullable Fiber old, ElementType type, Value props) {
    return old != null ? old.createWorkInProgress(props) : create(type, null, props);
  }

  RuntimeException rejection(ElementType.Invalid type) {
    return values.error(ReactError.INVALID_ELEMENT_TYPE, type.description()).asException();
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
      case ElementType.Builtin.ACTIVITY -> "Activity";
      case ElementType.Builtin.OFFSCREEN -> "Offscreen";
      case ElementType.Host host -> host.tag();
      case ElementType.Portal _ -> "Portal";
      case ElementType.FunctionComponent function -> function.name();
      case ElementType.ClassComponent declared -> declared.name();
      case ElementType.Memo memo -> memo.simple() != null ? nameOf(memo.inner()) : "memo";
      case ElementType.Lazy lazy -> lazyTypes.loaded(lazy).map(this::nameOf).orElse("lazy");
      case ElementType.Provider provider -> provider.context().name() + ".Provider";
      case ElementType.Consumer consumer -> consumer.context().name() + ".Consumer";
      case ElementType.Invalid invalid -> invalid.description();
    };
  }
}
