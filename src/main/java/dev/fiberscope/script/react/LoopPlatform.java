package dev.fiberscope.script.react;

import dev.fiberscope.host.EventLoop;
import dev.fiberscope.host.browser.BrowserLoop;
import dev.fiberscope.host.dom.DomEvent;
import dev.fiberscope.reconciler.renderer.Platform;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.reconciler.version.ReactVersion;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Job;

/** The event loop, as the reconciler sees it. */
record LoopPlatform(EventLoop loop, ReactVersion version, Runnable fiberCost) implements Platform {
  @Override
  public EventKind currentEvent() {
    DomEvent event = loop instanceof BrowserLoop browser ? browser.document().currentEvent() : null;
    return event == null ? EventKind.NONE : EventTypes.kindOf(event.type(), version);
  }

  @Override
  public void queueMicrotask(Callee callee, Runnable work) {
    loop.queueMicrotask(Job.Kind.MICROTASK, callee, work);
  }

  @Override
  public Runnable setTimeout(Callee callee, Runnable work, double delay) {
    // A timer's delay is a whole number.
    return loop.setTimeout(callee, Math.floor(delay), work)::cancel;
  }

  @Override
  public void reportError(Value error) {
    loop.guard(
        () -> {
          throw error.asException();
        });
  }

  @Override
  public void chargeForFiber() {
    fiberCost.run();
  }
}
