package dev.fiberscope.script.engine;

import com.oracle.truffle.api.frame.Frame;
import com.oracle.truffle.js.nodes.control.AbstractAwaitNode;
import com.oracle.truffle.js.nodes.promise.CreateResolvingFunctionNode;
import com.oracle.truffle.js.nodes.promise.PromiseReactionJobNode;
import com.oracle.truffle.js.parser.GraalJSEvaluator;
import com.oracle.truffle.js.runtime.JSAgent;
import com.oracle.truffle.js.runtime.JSFrameUtil;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.JobCallback;
import com.oracle.truffle.js.runtime.PromiseRejectionTracker;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.builtins.JSPromise;
import com.oracle.truffle.js.runtime.objects.CyclicModuleRecord;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObjectUtil;
import com.oracle.truffle.js.runtime.objects.PromiseReactionRecord;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Job;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** Takes the engine's promise jobs and rejections, and hands them to the host's event loop. */
final class PromiseJobs implements PromiseRejectionTracker {
  private static final Object REACTION =
      Internals.constant(PromiseReactionJobNode.class, "REACTION_KEY");
  private static final Object ARGUMENT =
      Internals.constant(PromiseReactionJobNode.class, "ARGUMENT_KEY");
  private static final Object THEN =
      Internals.constant(CreateResolvingFunctionNode.class, "THEN_KEY");
  private static final Object ASYNC_FRAME =
      Internals.constant(AbstractAwaitNode.class, "ASYNC_CONTEXT");
  private static final Object MODULE =
      Internals.constant(GraalJSEvaluator.class, "STORE_MODULE_KEY");

  private final Realm realm;
  private final PromiseHost host;
  final PromiseWatch watch;

  private @Nullable CyclicModuleRecord entry;
  private @Nullable JsValue entryCompletion;
  private @Nullable JsValue entryFailure;

  PromiseJobs(Realm realm, JSRealm engine, PromiseHost host) {
    this.realm = realm;
    this.host = host;
    this.watch = new PromiseWatch(realm, host::preview);
    realm.recorder().takeAsidesFrom(watch::poll);
    Internals.replace(JSAgent.class, engine.getAgent(), "promiseJobsQueue", new HandOver());
    engine.getContext().setPromiseRejectionTracker(engine.getAgent(), this);
  }

  /**
   * Runs the module that is the program. The promise behind a module is not the user's, so its job
   * is hidden, and its rejection is thrown as the error that it is.
   */
  void runEntry(CyclicModuleRecord module, Runnable evaluation) {
    entry = module;
    evaluation.run();
    finishEntry();
  }

  @Override
  public void promiseRejected(JSDynamicObject promise, Object reason) {
    var completion = entry == null ? null : entry.getTopLevelCapability();
    if (completion != null && promise.equals(completion.getPromise())) {
      entryFailure = new JsValue(reason);
    } else {
      V8Wording.applyToReason(reason);
      host.rejected(new JsValue(promise), new JsValue(reason));
    }
  }

  @Override
  public void promiseRejectionHandled(JSDynamicObject promise) {
    host.handled(new JsValue(promise));
  }

  @Override
  public void promiseRejectedAfterResolved(JSDynamicObject promise, Object value) {}

  @Override
  public void promiseResolvedAfterResolved(JSDynamicObject promise, Object value) {}

  private void enqueue(JSFunctionObject job) {
    if (!(hidden(job, REACTION) instanceof PromiseReactionRecord reaction)) {
      watch.adopting(job);
      enqueue(job, Job.Kind.THENABLE, calleeOf(((JobCallback) hidden(job, THEN)).callback()));
      return;
    }
    if (reaction.isReject()) {
      V8Wording.applyToReason(hidden(job, ARGUMENT));
    }
    Object handler = reaction.getHandler() == null ? null : reaction.getHandler().callback();
    if (!(handler instanceof JSDynamicObject function)) {
      enqueue(job, Job.Kind.PROMISE_REACTION, null);
    } else if (hidden(function, ASYNC_FRAME) instanceof Frame frame) {
      enqueue(job, Job.Kind.AWAIT_RESUME, calleeOf(JSFrameUtil.getFunctionObject(frame)));
    } else if (entry != null && entry.equals(hidden(function, MODULE))) {
      entryCompletion = new JsValue(job);
    } else {
      Object onFinally = hidden(function, JSPromise.PROMISE_ON_FINALLY);
      Callee callback = calleeOf(onFinally == null ? function : onFinally);
      boolean passesOn = callback.origin() == Callee.Origin.HOST && callback.name().isEmpty();
      enqueue(job, Job.Kind.PROMISE_REACTION, passesOn ? null : callback);
    }
  }

  private void enqueue(JSFunctionObject job, Job.Kind kind, @Nullable Callee callback) {
    host.enqueue(
        kind,
        callback,
        () -> {
          new JsValue(job).call();
          finishEntry();
        });
  }

  private void finishEntry() {
    JsValue completion = entryCompletion;
    entryCompletion = null;
    if (completion != null) {
      completion.call();
    }
    JsValue failure = entryFailure;
    entryFailure = null;
    if (failure != null) {
      throw JsError.of(failure);
    }
  }

  private Callee calleeOf(Object function) {
    return realm.calleeOf(new JsValue(function));
  }

  private static Object hidden(JSDynamicObject object, Object key) {
    return JSObjectUtil.getHiddenProperty(object, key);
  }

  /** Stands in for the engine's own queue, which it leaves empty. */
  private final class HandOver extends ArrayDeque<JSFunctionObject> {
    @Override
    public void push(JSFunctionObject job) {
      enqueue(job);
    }
  }
}
