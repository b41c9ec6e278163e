package dev.fiberscope.reconciler.fiber;

import dev.fiberscope.reconciler.value.Context;
import dev.fiberscope.reconciler.value.Value;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The contexts that a fiber read when it last rendered.
 *
 * @param lanes those in which a provider has since marked one as changed
 */
public record Dependencies(List<Read> reads, int lanes) {
  public static final Dependencies NONE = new Dependencies(List.of(), Lanes.NONE);

  record Read(Context context, Value value) {}

  public Dependencies with(Context context, Value value) {
    return new Dependencies(
        Stream.concat(reads.stream(), Stream.of(new Read(context, value))).toList(), lanes);
  }

  Dependencies changedIn(int moreLanes) {
    return new Dependencies(reads, lanes | moreLanes);
  }

  Value valueOf(Context context) {
    return reads.stream().filter(read -> read.context == context).findFirst().orElseThrow().value;
  }

  boolean includesAny(List<Context> contexts) {
    return !reads.isEmpty() && reads.stream().anyMatch(read -> contexts.contains(read.context));
  }

  /** The first of them whose value in this scope is not the one that was read. */
  @Nullable Context firstChanged(Scope scope) {
    for (Read read : reads) {
      if (!read.value.equals(scope.valueOf(read.context))) {
        return read.context;
      }
    }
    return null;
  }
}
