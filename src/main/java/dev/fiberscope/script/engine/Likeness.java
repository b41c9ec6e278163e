package dev.fiberscope.script.engine;

import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import java.util.ArrayList;
import java.util.List;

/**
 * Tells whether two values differ only in being made twice: arrays and plain objects by what they
 * hold, and functions by their code. It runs none of the program's code.
 */
public final class Likeness {
  private int allowance;

  private Likeness(int allowance) {
    this.allowance = allowance;
  }

  /** False too if it would have to look at more than {@code most} values. */
  public static boolean holds(JsValue one, JsValue other, int most) {
    return new Likeness(most).areAlike(one, other);
  }

  private boolean areAlike(JsValue one, JsValue other) {
    if (one.equals(other)) {
      return true;
    }
    if (!one.isObject() || !other.isObject() || allowance < 0) {
      return false;
    }
    if (one.raw instanceof JSFunctionObject first && other.raw instanceof JSFunctionObject second) {
      return codeOf(first).equals(codeOf(second));
    }
    var first = new Mirror(one);
    var second = new Mirror(other);
    Mirror.Content content = first.content(0);
    if (!first.prototype().equals(second.prototype()) || !content.equals(second.content(0))) {
      return false;
    }
    return switch (content) {
      case Mirror.Content.Indexed(long length) ->
          length <= allowance && areAlike(itemsOf(first), itemsOf(second));
      // An instance of a class may hold more than its properties show.
      case Mirror.Content.Plain _ ->
          "Object".equals(first.className()) && areAlike(propertiesOf(first), propertiesOf(second));
      default -> content instanceof Mirror.Content.Literal;
    };
  }

  private boolean areAlike(List<JsValue> ones, List<JsValue> others) {
    allowance -= ones.size() + 1;
    if (allowance < 0 || ones.size() != others.size()) {
      return false;
    }
    for (int at = 0; at < ones.size(); at++) {
      if (!areAlike(ones.get(at), others.get(at))) {
        return false;
      }
    }
    return true;
  }

  private List<JsValue> itemsOf(Mirror array) {
    return array.items(allowance).stream().map(Mirror.Item::value).toList();
  }

  private List<JsValue> propertiesOf(Mirror object) {
    List<JsValue> keysAndValues = new ArrayList<>();
    for (Mirror.Property property : object.properties(allowance)) {
      keysAndValues.add(property.key());
      keysAndValues.add(property.value());
    }
    return keysAndValues;
  }

  private static Object codeOf(JSFunctionObject function) {
    return function instanceof JSFunctionObject.Bound bound
            && bound.getBoundTargetFunction() instanceof JSFunctionObject target
        ? codeOf(target)
        : function.getFunctionData();
  }
}
