package dev.fiberscope.reconciler.development;

import dev.fiberscope.reconciler.fiber.Fiber;
import dev.fiberscope.reconciler.fiber.RenderChecks.Pass;
import dev.fiberscope.reconciler.value.ElementType;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.reconciler.version.Behavior;
import dev.fiberscope.reconciler.version.ReactVersion;
import dev.fiberscope.trace.ReactEvent.CalledTwice;
import dev.fiberscope.trace.Recorder;
import java.util.function.Function;
import java.util.function.Supplier;

/** {@code StrictMode} calls twice what should be pure, so that a side effect in it shows. */
public record DoubleRenders(ReactVersion version, Recorder recorder) {
  Value callComponent(Fiber fiber, Pass pass, Function<Pass, Value> component) {
    Value first = component.apply(pass);
    if (!fiber.identity.isStrict || pass == Pass.REPLAY) {
      return first;
    }
    Value second = component.apply(reusesHooks() ? Pass.AGAIN : Pass.AFRESH);
    return isClass(fiber) ? first : second;
  }

  Value callAgain(Fiber fiber, Value result, Supplier<Value> function) {
    // A second call that starts afresh runs the functions given to hooks again by itself.
    if (!fiber.identity.isStrict || !(isClass(fiber) || reusesHooks())) {
      return result;
    }
    int outer = recorder.leadingStep();
    recorder.lead(new CalledTwice(fiber.id()), outer);
    Value again = function.get();
    recorder.follow(outer);
    return again;
  }

  private boolean reusesHooks() {
    return version.has(Behavior.SECOND_RENDER_REUSES_HOOKS);
  }

  private static boolean isClass(Fiber fiber) {
    return fiber.type instanceof ElementType.ClassComponent;
  }
}
