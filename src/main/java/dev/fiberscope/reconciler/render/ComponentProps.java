package dev.fiberscope.reconciler.render;

import dev.fiberscope.reconciler.value.ElementType;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.reconciler.value.Values;
import dev.fiberscope.reconciler.version.Behavior;
import dev.fiberscope.reconciler.version.ReactVersion;
import java.util.List;

/** The props that a component is called with, where they differ from those of its element. */
public record ComponentProps(ReactVersion version, Values values) {

  Value forFunction(ElementType.FunctionComponent function, Value props) {
    if (version.has(Behavior.DEFAULT_PROPS_ON_FUNCTIONS)) {
      return withDefaults(function.declared(), props);
    }
    return function.forwardsRef() ? withoutRef(props) : props;
  }

  public Value forClass(ElementType.ClassComponent declared, Value props) {
    return withDefaults(declared.constructor(), withoutRef(props));
  }

  private Value withoutRef(Value props) {
    List<String> names = props.keys();
    if (!names.contains("ref")) {
      return props;
    }
    Value rest = values.object();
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
    Value filled = values.merge(props);
    defaults.keys().stream()
        .filter(name -> props.get(name).isUndefined())
        .forEach(name -> filled.set(name, defaults.get(name)));
    return filled;
  }
}
