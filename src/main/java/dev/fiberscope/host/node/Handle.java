package dev.fiberscope.host.node;

import dev.fiberscope.host.Pending;
import dev.fiberscope.host.QueuedJob;

/** A job that waits for its phase. While it is referenced, the process stays alive for it. */
public final class Handle implements Pending {
  private final PhaseQueue queue;
  private final QueuedJob job;
  private final double list;
  private boolean referenced;

  Handle(PhaseQueue queue, QueuedJob job, double list) {
    this.list = list;
    this.queue = queue;
    this.job = job;
  }

  public boolean isReferenced() {
    return referenced;
  }

  public void setReferenced(boolean wanted) {
    if (wanted != referenced && job.isWaiting()) {
      referenced = wanted;
      queue.countReference(wanted ? 1 : -1);
    }
  }

  @Override
  public void cancel() {
    release();
    job.cancel();
  }

  /** Node keeps a list of timers for each delay. Any other job is in list 0. */
  double list() {
    return list;
  }

  QueuedJob job() {
    return job;
  }

  void release() {
    setReferenced(false);
  }
}
