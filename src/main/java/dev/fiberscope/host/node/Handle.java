package dev.fiberscope.host.node;

import dev.fiberscope.host.Pending;
import dev.fiberscope.host.QueuedJob;

/** A job that waits for its phase. While it is referenced, the process stays alive for it. */
public final class Handle implements Pending {
  private final PhaseQueue queue;
  private final QueuedJob job;
  private boolean referenced;

  Handle(PhaseQueue queue, QueuedJob job) {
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

  QueuedJob job() {
    return job;
  }

  void release() {
    setReferenced(false);
  }
}
