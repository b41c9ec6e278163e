package dev.fiberscope.reconciler;

import dev.fiberscope.reconciler.value.Arguments;
import dev.fiberscope.reconciler.value.ReactError;
import dev.fiberscope.reconciler.value.Thenable;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.reconciler.value.Values;
import java.util.List;
import java.util.function.Function;

/** Makes {@link Plain} values. */
final class PlainValues implements Values {
  private record Passed(List<Value> values) implements Arguments {
    @Override
    public Value at(int index) {
      return index < values.size() ? values.get(index) : Plain.UNDEFINED;
    }

    @Override
    public Value[] all() {
      return values.toArray(Value[]::new);
    }
  }

  @Override
  public Value undefined() {
    return Plain.UNDEFINED;
  }

  @Override
  public Value nullValue() {
    return Plain.NULL;
  }

  @Override
  public Value of(boolean truth) {
    return new Plain(truth);
  }

  @Override
  public Value of(double number) {
    return new Plain(number);
  }

  @Override
  public Value of(String text) {
    return new Plain(text);
  }

  @Override
  public Value array(Value... elements) {
    return new Plain(List.of(elements));
  }

  @Override
  public Value object() {
    return new Plain(new Plain.Properties());
  }

  @Override
  public Value function(String name, Function<Arguments, Value> body) {
    return Plain.function(arguments -> body.apply(new Passed(List.of(arguments))));
  }

  @Override
  public Value wrap(Thenable thenable) {
    return new Plain(thenable);
  }

  @Override
  public Value error(ReactError mistake, String detail) {
    return new Plain(mistake.name());
  }

  @Override
  public Value caught(RuntimeException exception) {
    if (exception instanceof Plain.Thrown thrown) {
      return thrown.value;
    }
    throw exception;
  }
}
