package dev.fiberscope.script.react;

import dev.fiberscope.host.dom.DomException;
import dev.fiberscope.reconciler.value.Arguments;
import dev.fiberscope.reconciler.value.ReactError;
import dev.fiberscope.reconciler.value.Thenable;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.reconciler.value.Values;
import dev.fiberscope.reconciler.version.ReactVersion;
import dev.fiberscope.script.engine.JsCall;
import dev.fiberscope.script.engine.JsError;
import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.script.engine.Realm;
import dev.fiberscope.trace.Callee;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.function.Function;

/** Makes JavaScript values for the reconciler. */
final class ScriptValues implements Values {
  final Realm realm;
  final ReactVersion version;
  final ElementReader reader;

  private final Value undefined = of(JsValue.UNDEFINED);
  private final Value nullValue = of(JsValue.NULL);

  ScriptValues(Realm realm, ReactVersion version) {
    this.version = version;
    this.realm = realm;
    this.reader = new ElementReader(this, new Marks(realm, version), version);
  }

  /** An error whose message is in the {@code errors} bundle. */
  static JsError failure(String key, String detail) {
    return JsError.error(message(key, detail));
  }

  private static String message(String key, String detail) {
    return ResourceBundle.getBundle("dev.fiberscope.script.react.errors", Locale.ROOT)
        .getString(key)
        .formatted(detail);
  }

  Value of(JsValue js) {
    return new ScriptValue(js, this);
  }

  @Override
  public Value of(boolean truth) {
    return of(JsValue.of(truth));
  }

  @Override
  public Value of(double number) {
    return of(JsValue.of(number));
  }

  @Override
  public Value of(String text) {
    return of(JsValue.of(text));
  }

  @Override
  public Value undefined() {
    return undefined;
  }

  @Override
  public Value nullValue() {
    return nullValue;
  }

  @Override
  public Value array(Value... elements) {
    return of(JsValue.of(ScriptValue.unwrap(elements)));
  }

  @Override
  public Value object() {
    return of(realm.newObject());
  }

  @Override
  public Value function(String name, Function<Arguments, Value> body) {
    return of(
        realm.function(
            Callee.react(name), call -> ScriptValue.unwrap(body.apply(argumentsOf(call)))));
  }

  private Arguments argumentsOf(JsCall call) {
    return new Arguments() {
      @Override
      public Value at(int index) {
        return of(call.arg(index));
      }

      @Override
      public Value[] all() {
        return call.from(0).stream().map(ScriptValues.this::of).toArray(Value[]::new);
      }
    };
  }

  @Override
  public Value wrap(Thenable thenable) {
    return of(realm.newObject().attach(thenable));
  }

  @Override
  public Value error(ReactError mistake, String detail) {
    String message = message(mistake.name(), detail);
    return of(
        (mistake == ReactError.CLEANUP_NOT_A_FUNCTION
                ? JsError.typeError(message)
                : JsError.error(message))
            .value());
  }

  @Override
  public Value caught(RuntimeException exception) {
    return switch (exception) {
      case JsError error -> of(error.value());
      case DomException failed ->
          of(JsError.error(String.valueOf(failed.getMessage())).value().set("name", failed.name()));
      default -> throw exception;
    };
  }
}
