package dev.fiberscope.reconciler;

import dev.fiberscope.reconciler.value.ElementType;
import dev.fiberscope.reconciler.value.Value;
import java.util.List;

/** The props that a component is called with, where they differ from those of its element. */
final class ComponentProps {
  private final Reconciler react;

  ComponentProps(Reconciler react) {
    this.react = react;
  }

  Value forFunction(ElementType.FunctionComponent function, Value props) {
    if (!react.has(Behavior.REF_AS_PROP)) {
      return withDefaults(function.declared(), props);
    }
    return function.forwardsRef() ? withoutRef(props) : props;
  }

  Value forClass(ElementType.ClassComponent declared, Value props) {
    return withDefaults(declared.constructor(), withoutRef(props));
  }

  private Value withoutRef(Value props) {
    List<String> names = props.keys();
    if (!names.contains("ref")) {
      return props;
    }
    Value rest = react.values.object();
    names.stream()
        .filter(name -> !name.equals("ref"))
        .forEach(name -> rest.set(name, props.get(name)));
    return rest;
  }

  private Value withDefaults(Value component, Value props) {
    Value defaults = component.get("defaultProps");
    if (defaults.isNullish()) {
      return props;
    }
    Value filled = react.values.merge(props);
    defaults.keys().stream()
        .filter(name -> props.get(name).isUndefined())
        .forEach(name -> filled.set(name, defaults.get(name)));
    return filled;
  }
}
