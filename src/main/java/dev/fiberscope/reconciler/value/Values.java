package dev.fiberscope.reconciler.value;

import java.util.function.Consumer;
import java.util.function.Function;

/** Makes values that the reconciler hands to the program. */
public interface Values {
  Value undefined();

  Value nullValue();

  Value of(boolean truth);

  Value of(double number);

  Value of(String text);

  Value array(Value... elements);

  Value object();

  Value function(String name, Function<Arguments, Value> body);

  /** A value whose {@link Value#asThenable} is this one. */
  Value wrap(Thenable thenable);

  /** An error that explains the mistake in plain words. */
  Value error(ReactError mistake, String detail);

  /** What the program threw. Anything else, such as a limit that ends the run, is thrown again. */
  Value caught(RuntimeException exception);

  /** A function that returns undefined. */
  default Value action(String name, Consumer<Arguments> body) {
    return function(
        name,
        arguments -> {
          body.accept(arguments);
          return undefined();
        });
  }

  default Value ref(Value initial) {
    Value ref = object();
    ref.set("current", initial);
    return ref;
  }

  default RuntimeException exception(ReactError mistake) {
    return error(mistake, "").asException();
  }

  /** A new object with the properties of each source in turn. */
  default Value merge(Value... sources) {
    Value merged = object();
    for (Value source : sources) {
      source.keys().forEach(name -> merged.set(name, source.get(name)));
    }
    return merged;
  }
}
