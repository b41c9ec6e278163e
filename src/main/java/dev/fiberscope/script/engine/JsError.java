package dev.fiberscope.script.engine;

import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.js.runtime.Errors;
import com.oracle.truffle.js.runtime.GraalJSException;
import com.oracle.truffle.js.runtime.JSRuntime;

/** A JavaScript {@code throw} on its way through Java. The program can catch it. */
public final class JsError extends RuntimeException {
  final transient AbstractTruffleException thrown;

  JsError(AbstractTruffleException thrown) {
    super(null, null, false, false);
    this.thrown = thrown;
  }

  /** Throwing the result throws {@code value}, which need not be an error. */
  public static JsError of(JsValue value) {
    return new JsError(JSRuntime.getException(value.raw));
  }

  public static JsError error(String message) {
    return new JsError(Errors.createError(message));
  }

  public static JsError typeError(String message) {
    return new JsError(Errors.createTypeError(message));
  }

  /** What was thrown. */
  public JsValue value() {
    return new JsValue(((GraalJSException) thrown).getErrorObject());
  }

  @Override
  public String getMessage() {
    return String.valueOf(thrown.getMessage());
  }
}
