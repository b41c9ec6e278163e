package dev.fiberscope.simulation;

import dev.fiberscope.host.EventLoop;
import dev.fiberscope.host.browser.BrowserLoop;
import dev.fiberscope.host.node.NodeLoop;
import dev.fiberscope.scheduler.SchedulerHost;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.SchedulerEvent.Transport;

/** Gives the Scheduler an event loop to run on. The loop must be one that has the transport. */
record LoopSchedulerHost(EventLoop loop, Transport transport) implements SchedulerHost {
  @Override
  public double now() {
    return loop.clock().now();
  }

  @Override
  public void post(Callee callee, Runnable work) {
    switch (transport) {
      case MESSAGE_CHANNEL -> ((BrowserLoop) loop).postMessage(callee, work);
      case SET_IMMEDIATE -> ((NodeLoop) loop).setImmediate(callee, work);
      case SET_TIMEOUT -> loop.setTimeout(callee, 0, work);
    }
  }

  @Override
  public Runnable setTimeout(Callee callee, Runnable work, double delay) {
    return loop.setTimeout(callee, delay, work)::cancel;
  }
}
