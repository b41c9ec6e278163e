package dev.fiberscope.script.builtin;

import dev.fiberscope.scheduler.Scheduler;
import dev.fiberscope.scheduler.Task;
import dev.fiberscope.scheduler.TaskCallback;
import dev.fiberscope.script.RunAbort;
import dev.fiberscope.script.engine.JsCall;
import dev.fiberscope.script.engine.JsError;
import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.script.engine.Realm;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Priority;
import dev.fiberscope.trace.TaskInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code scheduler} package: the program's own way into the Scheduler that React uses. */
public final class SchedulerModule {
  private static final int MAX_FRAME_RATE = 125;

  private static final String CALLBACK = "callback";

  private final Realm realm;
  private final Scheduler scheduler;

  private SchedulerModule(Realm realm, Scheduler scheduler) {
    this.realm = realm;
    this.scheduler = scheduler;
  }

  public static void install(Realm realm, Scheduler scheduler) {
    realm.modules().define(() -> new SchedulerModule(realm, scheduler).exports(), "scheduler");
  }

  private JsValue exports() {

    JsValue exports = realm.newObject();
    for (Priority priority : Priority.values()) {
      exports.set("unstable_" + priority.label() + "Priority", priority.level());
    }
    return exports
        .define()
        .method("unstable_scheduleCallback", this::scheduleCallback)
        .action("unstable_cancelCallback", call -> cancelCallback(call.arg(0)))
        .method("unstable_shouldYield", _ -> scheduler.shouldYieldToHost())
        .action("unstable_requestPaint", _ -> scheduler.requestPaint())
        .method("unstable_now", _ -> scheduler.now())
        .method("unstable_getCurrentPriorityLevel", _ -> scheduler.currentPriority().level())
        .method("unstable_runWithPriority", call -> runWith(priorityOf(call.arg(0)), call.arg(1)))
        .method("unstable_next", this::next)
        .method("unstable_wrapCallback", this::wrapCallback)
        .action("unstable_forceFrameRate", this::forceFrameRate)
        .method("unstable_getFirstCallbackNode", _ -> firstTask())
        .value("unstable_Profiling", null)
        .unsupported("scheduler's ", "unstable_pauseExecution", "unstable_continueExecution")
        .object();
  }

  private JsValue scheduleCallback(JsCall call) {
    JsValue delay = call.arg(2).get("delay");
    if (!call.arg(1).isFunction()) {
      throw JsError.typeError("scheduleCallback takes a priority and then a function");
    }
    JsValue object = realm.newObject();
    var callback = new UserCallback(call.arg(1), object);
    double millis = delay.isNumber() ? delay.asDouble() : 0;
    return describe(scheduler.scheduleCallback(priorityOf(call.arg(0)), callback, millis), object);
  }

  private void cancelCallback(JsValue object) {
    Task task = object.peer(Task.class);
    if (task == null) {
      throw JsError.typeError("cancelCallback takes a task that scheduleCallback returned");
    }
    scheduler.cancelCallback(task);
    object.set(CALLBACK, null);
  }

  /** Runs a function at no more than Normal priority. */
  private JsValue next(JsCall call) {
    int level = Math.max(scheduler.currentPriority().level(), Priority.NORMAL.level());
    return runWith(Priority.ofLevel(level), call.arg(0));
  }

  private JsValue wrapCallback(JsCall wrap) {
    Priority priority = scheduler.currentPriority();
    JsValue function = wrap.arg(0);
    return realm.function(
        realm.calleeOf(function),
        call ->
            scheduler.runWithPriority(priority, () -> function.apply(call.self(), call.from(0))));
  }

  private void forceFrameRate(JsCall call) {
    double rate = call.arg(0).asDouble();
    if (rate < 0 || rate > MAX_FRAME_RATE) {
      realm
          .global()
          .get("console")
          .invoke("error", "forceFrameRate takes a rate from 0 to " + MAX_FRAME_RATE);
    } else {
      scheduler.forceFrameRate(rate);
    }
  }

  private JsValue runWith(Priority priority, JsValue function) {
    return scheduler.runWithPriority(priority, () -> function.apply(JsValue.UNDEFINED, List.of()));
  }

  private static Priority priorityOf(JsValue level) {
    return level.isNumber() ? Priority.ofLevel(level.asInt()) : Priority.NORMAL;
  }

  private JsValue firstTask() {
    Task first = scheduler.firstTask();
    if (first == null) {
      return JsValue.NULL;
    }
    return first.callback() instanceof UserCallback own
        ? own.task
        : describe(first, realm.newObject());
  }

  /** Gives an object the six fields of a real task. */
  private JsValue describe(Task task, JsValue object) {
    TaskInfo info = task.info();
    return object
        .attach(task)
        .set("id", info.id())
        .set(CALLBACK, functionOf(task.callback()))
        .set("priorityLevel", info.priority().level())
        .set("startTime", info.startTime())
        .set("expirationTime", info.expirationTime())
        .set(
            "sortIndex",
            info.startTime() > scheduler.now() ? info.startTime() : info.expirationTime());
  }

  private JsValue functionOf(@Nullable TaskCallback callback) {
    return switch (callback) {
      case null -> JsValue.NULL;
      case UserCallback own -> own.function;
      default -> realm.function(callback.callee(), _ -> JsValue.UNDEFINED);
    };
  }

  /** The program's function, which keeps the task object that the program holds up to date. */
  private final class UserCallback implements TaskCallback {
    private final JsValue function;
    private final JsValue task;

    UserCallback(JsValue function, JsValue task) {
      this.function = function;
      this.task = task;
    }

    @Override
    public Callee callee() {
      return realm.calleeOf(function);
    }

    @Override
    public @Nullable TaskCallback run(boolean didTimeout) {
      if (!task.get(CALLBACK).equals(function)) {
        throw RunAbort.unsupported("Assigning to a task's callback");
      }
      task.set(CALLBACK, null).set("sortIndex", task.get("expirationTime"));
      JsValue continuation = function.call(didTimeout);
      if (!continuation.isFunction()) {
        return null;
      }
      task.set(CALLBACK, continuation);
      return new UserCallback(continuation, task);
    }
  }
}
