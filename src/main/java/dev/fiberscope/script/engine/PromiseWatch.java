package dev.fiberscope.script.engine;

import static java.util.Objects.requireNonNull;

import com.oracle.truffle.api.frame.Frame;
import com.oracle.truffle.js.nodes.promise.CreateResolvingFunctionNode;
import com.oracle.truffle.js.nodes.promise.PerformPromiseAllNode;
import com.oracle.truffle.js.runtime.JSFrameUtil;
import com.oracle.truffle.js.runtime.PromiseHook;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.builtins.JSPromise;
import com.oracle.truffle.js.runtime.builtins.JSPromiseObject;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObjectUtil;
import com.oracle.truffle.js.runtime.objects.PromiseCapabilityRecord;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.PromiseEvent;
import dev.fiberscope.trace.PromiseEvent.Adopted;
import dev.fiberscope.trace.PromiseEvent.Made;
import dev.fiberscope.trace.PromiseEvent.Role;
import dev.fiberscope.trace.PromiseEvent.Settled;
import dev.fiberscope.trace.PromiseEvent.Subscribed;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.StringJoiner;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Turns what the engine does with promises into {@link PromiseEvent}s. They are held until the next
 * step, so that a loop folds and time adds up just as it would without them.
 */
final class PromiseWatch implements PromiseHook {
  private static final Object PROMISE =
      Internals.constant(CreateResolvingFunctionNode.class, "PROMISE_KEY");
  private static final Object THENABLE =
      Internals.constant(CreateResolvingFunctionNode.class, "THENABLE_KEY");
  private static final Object ELEMENT =
      Internals.constant(PerformPromiseAllNode.class, "RESOLVE_ELEMENT_ARGS_KEY");
  private static final Set<String> COMBINATORS = Set.of("all", "allSettled", "any", "race");
  private static final int ARGUMENTS_SHOWN = 3;
  private static final int LONGEST_ARGUMENT = 24;

  private final Realm realm;
  private final Function<JsValue, String> preview;
  private final Map<Object, Followed> followed = new WeakHashMap<>();
  private final Queue<PromiseEvent> held = new ArrayDeque<>();

  /** The hook is called before a promise takes its result, so that is looked for afterwards. */
  private final List<JSPromiseObject> resolving = new ArrayList<>();

  private int count;

  private static final class Followed {
    final int id;
    boolean combines;
    int follows = PromiseEvent.NONE;
    int reactions;

    Followed(int id) {
      this.id = id;
    }
  }

  PromiseWatch(Realm realm, Function<JsValue, String> preview) {
    this.realm = realm;
    this.preview = preview;
  }

  /** The next event that has not been recorded, if there is one. */
  @Nullable PromiseEvent poll() {
    noticeSettled();
    return held.poll();
  }

  @Override
  public void promiseChanged(int change, JSDynamicObject changed, JSDynamicObject parent) {
    noticeSettled();
    if (change == TYPE_INIT) {
      created(changed, parent);
    } else if (change == TYPE_RESOLVE && followed.containsKey(changed)) {
      noticeOtherReactions((JSPromiseObject) changed);
      resolving.add((JSPromiseObject) changed);
    }
  }

  /** The job that makes a promise follow a thenable is about to be queued. */
  void adopting(JSFunctionObject job) {
    Object promise = JSObjectUtil.getHiddenProperty(job, PROMISE);
    resolving.remove(promise);
    Followed own = followed.get(promise);
    if (own != null) {
      own.follows = idOf(JSObjectUtil.getHiddenProperty(job, THENABLE));
      held.add(new Adopted(own.id, own.follows));
    }
  }

  private void created(JSDynamicObject promise, JSDynamicObject parent) {
    if (isFull() && !(parent instanceof JSPromiseObject)) {
      return;
    }
    PromiseOrigin origin = PromiseOrigin.ofNewPromise();
    switch (origin.kind()) {
      case CONSTRUCTOR -> made(promise, "new Promise");
      case AWAITED_VALUE -> made(promise, "await …");
      case IMPORT -> made(promise, "import(…)");
      case RESULT -> returned(promise, origin);
      case THEN -> chained(parent, promise, origin.call());
      case AWAIT -> {
        // The engine makes this promise only for the hook's sake, so the program does not pay.
        realm.meter().charge(-Prices.PROMISE);
        awaited(parent, origin.frame().getArguments());
      }
      case INTERNAL -> {}
    }
  }

  private void returned(JSDynamicObject promise, PromiseOrigin origin) {
    Callee function = realm.calleeOf(origin.function());
    JsCall call = origin.call();
    boolean isStatic = function.origin() == Callee.Origin.HOST && origin.isCallOnAClass();
    var arguments = new StringJoiner(", ", "(", ")");
    for (int at = 0; at < Math.min(call.count(), ARGUMENTS_SHOWN); at++) {
      String text = call.arg(at).isObject() ? "…" : preview.apply(call.arg(at));
      arguments.add(text.length() > LONGEST_ARGUMENT ? "…" : text);
    }
    boolean combines = isStatic && COMBINATORS.contains(function.name());
    if (function.name().isEmpty()) {
      made(promise, origin.isAsync() ? "async " + arguments : "new Promise");
      return;
    }
    made(promise, (isStatic ? "Promise." : "") + function.name() + (combines ? "" : arguments));
    Followed own = followed.get(promise);
    if (combines && own != null) {
      own.combines = true;
    }
  }

  private void made(Object promise, String maker) {
    if (!isFull()) {
      held.add(new Made(follow(promise), maker));
    }
  }

  private void chained(JSDynamicObject source, JSDynamicObject result, JsCall then) {
    Followed target = followed.get(promiseSettledBy(then));
    if (target != null && (target.combines || target.follows == idOf(source))) {
      subscribe(source, target.combines ? Role.COMBINE : Role.FOLLOW, null, () -> target.id);
      return;
    }
    JsValue handler = then.arg(0).isFunction() ? then.arg(0) : then.arg(1);
    Object onFinally = hidden(handler, JSPromise.PROMISE_ON_FINALLY);
    Role role =
        onFinally != null
            ? Role.FINALLY
            : then.arg(0).isFunction() || !handler.isFunction() ? Role.THEN : Role.CATCH;
    Callee callback =
        handler.isFunction()
            ? realm.calleeOf(onFinally == null ? handler : new JsValue(onFinally))
            : null;
    boolean isEngines =
        callback != null && callback.origin() == Callee.Origin.HOST && callback.name().isEmpty();
    if (!isEngines) {
      meet(source);
    }
    subscribe(
        source,
        role,
        isEngines ? null : callback,
        () -> isFull() ? PromiseEvent.NONE : follow(result));
  }

  /** The promise that the handlers resolve, if they are the engine's means of doing that. */
  private static @Nullable Object promiseSettledBy(JsCall then) {
    if (hidden(then.arg(0), ELEMENT) instanceof PerformPromiseAllNode.ResolveElementArgs element) {
      return element.capability.getPromise();
    }
    return hidden(then.arg(0), PROMISE);
  }

  /**
   * A function that is resumed is called with its own frame, and with the promise that it returned.
   */
  private void awaited(JSDynamicObject source, Object[] resumption) {
    Callee waiter = null;
    Object result = null;
    for (Object argument : resumption) {
      if (argument instanceof Frame frame) {
        waiter = realm.calleeOf(new JsValue(JSFrameUtil.getFunctionObject(frame)));
      } else if (argument instanceof PromiseCapabilityRecord capability) {
        result = capability.getPromise();
      }
    }
    int target = idOf(result);
    meet(source);
    subscribe(source, Role.AWAIT, waiter, () -> target);
  }

  /** One of the engine's own promises is followed from when the program first uses it. */
  private void meet(JSDynamicObject promise) {
    if (!isFull() && !followed.containsKey(promise) && promise instanceof JSPromiseObject met) {
      made(met, "Promise");
      resolving.add(met);
      noticeSettled();
      resolving.remove(met);
    }
  }

  private void subscribe(
      JSDynamicObject source, Role role, @Nullable Callee callback, IntSupplier target) {
    Followed own = followed.get(source);
    if (own != null && (!isFull() || JSPromise.isPending((JSPromiseObject) source))) {
      noticeOtherReactions((JSPromiseObject) source);
      own.reactions++;
      held.add(new Subscribed(own.id, role, callback, target.getAsInt()));
    }
  }

  /** A few built-ins, such as {@code Array.fromAsync}, wait for a promise unseen by the hook. */
  private void noticeOtherReactions(JSPromiseObject promise) {
    Followed own = requireNonNull(followed.get(promise));
    while (JSPromise.isPending(promise)
        && own.reactions < promise.getPromiseFulfillReactions().size()) {
      own.reactions++;
      held.add(new Subscribed(own.id, Role.THEN, null, PromiseEvent.NONE));
    }
  }

  private void noticeSettled() {
    while (!resolving.isEmpty() && !JSPromise.isPending(resolving.getLast())) {
      JSPromiseObject promise = resolving.removeLast();
      held.add(
          new Settled(
              idOf(promise),
              JSPromise.isRejected(promise),
              preview.apply(new JsValue(promise.getPromiseResult()))));
    }
  }

  private boolean isFull() {
    return count == PromiseEvent.MOST_FOLLOWED;
  }

  private int follow(Object promise) {
    followed.put(promise, new Followed(++count));
    return count;
  }

  private int idOf(@Nullable Object promise) {
    Followed known = followed.get(promise);
    return known == null ? PromiseEvent.NONE : known.id;
  }

  private static @Nullable Object hidden(JsValue value, Object key) {
    return value.raw instanceof JSFunctionObject function
        ? JSObjectUtil.getHiddenProperty(function, key)
        : null;
  }
}
