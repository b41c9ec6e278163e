package dev.fiberscope.host.browser;

import dev.fiberscope.host.QueuedJob;
import dev.fiberscope.host.dom.Document;
import dev.fiberscope.host.dom.Fingerprint;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.LoopEvent.FrameRequested;
import dev.fiberscope.trace.LoopEvent.FrameStarted;
import dev.fiberscope.trace.LoopEvent.Painted;
import dev.fiberscope.trace.PageNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** The rendering update: when it is due, its animation callbacks, and the paint. */
public final class Rendering {
  private static final double FRAME = 1000.0 / 60;
  private static final double NEVER = Double.POSITIVE_INFINITY;

  private final BrowserLoop loop;
  private final Document document;
  private final Map<Integer, QueuedJob> callbacks = new LinkedHashMap<>();
  private Fingerprint paintedMarkup;
  private PageNode.@Nullable Element paintedPage;
  private double due = NEVER;
  private double controlsDue = NEVER;
  private double frameTime;
  private int requestedAt;
  private int lastId;
  private boolean inFrame;

  Rendering(BrowserLoop loop) {
    this.loop = loop;
    document = loop.document();
    paintedMarkup = document.fingerprint();
  }

  /** Returns the id that the program sees. The body is given the time at which its frame began. */
  public int requestAnimationFrame(Callee callback, DoubleConsumer body) {
    QueuedJob job =
        loop.add(
            Job.Kind.ANIMATION_FRAME,
            "",
            callback,
            Math.min(due, nextFrame()),
            Job.Station.FRAME_CALLBACKS,
            () -> body.accept(frameTime));
    requestFrame(job.addedAt());
    callbacks.put(++lastId, job);
    return lastId;
  }

  public void cancelAnimationFrame(int id) {
    QueuedJob job = callbacks.remove(id);
    if (job != null) {
      job.cancel();
    }
  }

  double due() {
    return due;
  }

  double nextPaint() {
    return Math.min(due, controlsDue);
  }

  int requestedAt() {
    return requestedAt;
  }

  void noticePageChange() {
    if (inFrame || due != NEVER || !document.takeChanged()) {
      return;
    }
    if (!document.fingerprint().equals(paintedMarkup)) {
      requestFrame(document.changedAt());
    } else if (controlsDue == NEVER && document.hasUnpaintedControls()) {
      controlsDue = nextFrame();
      requestedAt = loop.recorder().record(new FrameRequested(controlsDue), document.changedAt());
    }
  }

  void update() {
    int started = loop.recorder().record(new FrameStarted(due), requestedAt);
    frameTime = loop.clock().now();
    due = NEVER;
    inFrame = true;
    for (int id : List.copyOf(callbacks.keySet())) {
      QueuedJob job = callbacks.get(id);
      if (job != null) {
        loop.runToCompletion(job);
        callbacks.remove(id);
      }
    }
    inFrame = false;
    paint(started);
  }

  /**
   * Typed text and ticked boxes are not markup, so they bring no frame that a program could
   * observe. The person must still see them.
   */
  void paintControlsIfDue() {
    if (controlsDue <= loop.clock().now()) {
      paint(loop.recorder().record(new FrameStarted(controlsDue), requestedAt));
    }
  }

  private void requestFrame(int cause) {
    if (due == NEVER) {
      due = nextFrame();
      controlsDue = NEVER;
      requestedAt = loop.recorder().record(new FrameRequested(due), cause);
    }
  }

  private double nextFrame() {
    // The nudge keeps a time that is on a frame, give or take rounding, from asking for that frame.
    return (Math.floor(loop.clock().now() / FRAME + 1e-9) + 1) * FRAME;
  }

  private void paint(int cause) {
    controlsDue = NEVER;
    paintedMarkup = document.fingerprint();
    PageNode.Element page = document.paint();
    loop.recorder().record(new Painted(page.equals(paintedPage) ? null : page), cause);
    paintedPage = page;
  }
}
