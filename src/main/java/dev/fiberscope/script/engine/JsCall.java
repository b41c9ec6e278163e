package dev.fiberscope.script.engine;

import com.oracle.truffle.js.runtime.JSArguments;
import java.util.ArrayList;
import java.util.List;

/** One call of a {@link NativeFunction}. */
public final class JsCall {
  private final JsValue self;
  private final Object[] arguments;
  private final int first;

  JsCall(JsValue self, Object[] arguments, int skipped) {
    this.self = self;
    this.arguments = arguments;
    this.first = JSArguments.RUNTIME_ARGUMENT_COUNT + skipped;
  }

  /** The value of {@code this}; in a constructor, the new object. */
  public JsValue self() {
    return self;
  }

  /** The Java object behind {@code this}. The program gets a TypeError if there is none. */
  public <T> T self(Class<T> type) {
    T peer = self.peer(type);
    if (peer == null) {
      throw JsError.typeError("Illegal invocation");
    }
    return peer;
  }

  public int count() {
    return arguments.length - first;
  }

  /** An argument, or undefined if it was left out. */
  public JsValue arg(int index) {
    return index < count() ? new JsValue(arguments[first + index]) : JsValue.UNDEFINED;
  }

  /** The arguments from {@code index} on. */
  public List<JsValue> from(int index) {
    List<JsValue> rest = new ArrayList<>();
    for (int i = index; i < count(); i++) {
      rest.add(arg(i));
    }
    return rest;
  }
}
