package dev.fiberscope.host.browser;

import dev.fiberscope.host.EventLoop.Rejection;
import dev.fiberscope.host.QueuedJob;
import dev.fiberscope.host.Thrown;
import dev.fiberscope.host.dom.DomEvent;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.OutputEvent.Uncaught;
import dev.fiberscope.trace.Place;
import dev.fiberscope.trace.Recorder;
import java.util.HashMap;
import java.util.Map;

/** Tells the console and the window's listeners of uncaught errors and unhandled rejections. */
final class ErrorReports {
  private final BrowserLoop loop;
  private final Map<Object, Report> reports = new HashMap<>();
  private boolean reporting;

  private record Report(Rejection rejection, QueuedJob task) {}

  ErrorReports(BrowserLoop loop) {
    this.loop = loop;
  }

  void report(Thrown error) {
    Place place = error.place();
    loop.recorder().record(new Uncaught(error.text(), place));
    // An error inside an error listener is not offered to the listeners again.
    if (!reporting) {
      reporting = true;
      DomEvent event =
          DomEvent.fromBrowser("error")
              .with("error", error.value())
              .with("message", "Uncaught " + error.text())
              .with("filename", place == null ? "" : place.file())
              .with("lineno", place == null ? 0 : place.line());
      loop.document().window().dispatch(event);
      reporting = false;
    }
  }

  void queueReport(Rejection rejection) {
    Recorder recorder = loop.recorder();
    int outer = recorder.leadingStep();
    recorder.follow(rejection.cause());
    QueuedJob task =
        queue(
            () -> {
              Thrown reason = rejection.reason().get();
              recorder.record(new Uncaught(reason.text(), reason.place()));
              announce("unhandledrejection", rejection);
            });
    reports.put(rejection.promise(), new Report(rejection, task));
    recorder.follow(outer);
  }

  void handled(Object promise) {
    Report report = reports.remove(promise);
    if (report == null) {
      return;
    }
    if (report.task().isWaiting()) {
      report.task().cancel();
    } else if (loop.document().window().hasListeners("rejectionhandled")) {
      queue(() -> announce("rejectionhandled", report.rejection()));
    }
  }

  private QueuedJob queue(Runnable body) {
    return loop.queueTask(Job.Kind.REJECTION_REPORT, "", null, loop.clock().now(), body);
  }

  private void announce(String type, Rejection rejection) {
    DomEvent event =
        DomEvent.fromBrowser(type)
            .with("promise", rejection.promise())
            .with("reason", rejection.reason().get().value());
    loop.document().window().dispatchFromLoop(event);
  }
}
