package dev.fiberscope.story.narration;

import dev.fiberscope.story.Quote;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.LoopEvent;
import dev.fiberscope.trace.LoopEvent.Finished;
import dev.fiberscope.trace.LoopEvent.FrameRequested;
import dev.fiberscope.trace.LoopEvent.FrameStarted;
import dev.fiberscope.trace.LoopEvent.Idled;
import dev.fiberscope.trace.LoopEvent.JobAdded;
import dev.fiberscope.trace.LoopEvent.JobCancelled;
import dev.fiberscope.trace.LoopEvent.JobEnded;
import dev.fiberscope.trace.LoopEvent.JobMoved;
import dev.fiberscope.trace.LoopEvent.JobStarted;
import dev.fiberscope.trace.LoopEvent.ListenerCalled;
import dev.fiberscope.trace.LoopEvent.Painted;
import dev.fiberscope.trace.LoopEvent.Phase;
import dev.fiberscope.trace.LoopEvent.PhaseEntered;
import dev.fiberscope.trace.LoopEvent.TasksHeld;
import dev.fiberscope.trace.OutputEvent.Remark;
import dev.fiberscope.trace.OutputEvent.Topic;
import dev.fiberscope.trace.state.JobQueues;
import dev.fiberscope.trace.state.TraceIndex;

/** Tells of the event loop. */
final class LoopSentences {
  /** A shorter wait than this is not worth a mention. */
  private static final double NOTICEABLE_WAIT = 1;

  private LoopSentences() {}

  static String of(LoopEvent event, Telling telling) {
    TraceIndex index = telling.replay().index();
    return switch (event) {
      case JobAdded(Job job, Job.Station station) -> added(job, station, telling);
      case JobMoved(int job, Job.Station station) -> moved(index.job(job), station, telling);
      case JobCancelled(int job) -> telling.say("job.cancelled", name(index.job(job), telling));
      case JobStarted(Job job) -> started(job, telling);
      case JobEnded _ -> ended(telling);
      case ListenerCalled called ->
          telling.say(
              !called.trusted()
                  ? "listener.script"
                  : called.capturing() ? "listener.capture" : "listener",
              Quote.code(called.type(), 20),
              Quote.code(called.target(), 24));
      case Idled(double millis) -> telling.say("idled", millis, telling.time());
      case FrameRequested(double due) -> telling.say("frame-requested", due);
      case TasksHeld _ -> telling.say("tasks-held");
      case FrameStarted(double due) ->
          telling.time() - due < NOTICEABLE_WAIT
              ? telling.say("frame-started")
              : telling.say("frame-started.late", telling.time() - due);
      case Painted painted -> telling.say(painted.page() == null ? "painted.same" : "painted");
      case PhaseEntered(Phase phase) -> telling.say("phase", phase);
      case Finished _ ->
          telling.say(isAtHorizon(telling) ? "finished.horizon" : "finished", telling.time());
    };
  }

  /** Whether the run ends here with work still waiting. */
  static boolean isAtHorizon(Telling telling) {
    return telling.step() > 0
        && telling.replay().trace().event(telling.step() - 1) instanceof Remark remark
        && remark.topic() == Topic.HORIZON;
  }

  private static String added(Job job, Job.Station station, Telling telling) {
    if (job.kind() == Job.Kind.POSTED_TASK && station != Job.Station.TASKS) {
      return telling.say("posted", station, telling.function(job.callback()), job.due());
    }
    boolean isTimer = job.kind() == Job.Kind.TIMEOUT || job.kind() == Job.Kind.INTERVAL;
    return isTimer && station == Job.Station.TASKS
        ? telling.say("added.at-once", telling.function(job.callback()))
        : about("added", job, telling);
  }

  private static String moved(Job job, Job.Station station, Telling telling) {
    if (job.kind() == Job.Kind.IDLE_CALLBACK) {
      return telling.say("job.timed-out", name(job, telling));
    }
    if (telling
        .before()
        .loop()
        .queues()
        .byId()
        .get(job.id())
        .exists(old -> old.station() != Job.Station.WAITING)) {
      return telling.say("job.priority", station, name(job, telling));
    }
    return telling.say("job.due", name(job, telling), job.due());
  }

  private static String started(Job job, Telling telling) {
    double waited = telling.time() - job.due();
    boolean hasDeadline =
        job.kind().isInput() || job.kind() == Job.Kind.TIMEOUT || job.kind() == Job.Kind.INTERVAL;
    return hasDeadline && waited >= NOTICEABLE_WAIT
        ? telling.say("started.late", name(job, telling), waited)
        : about("started", job, telling);
  }

  private static String ended(Telling telling) {
    if (telling.replay().trace().isTurn(telling.step())) {
      return telling.say(telling.replay().index().began().node() ? "turn.node" : "turn");
    }
    boolean microtask = telling.before().loop().running().take(1).exists(LoopSentences::isMicro);
    JobQueues queues = telling.after().loop().queues();
    int waiting =
        queues.at(Job.Station.MICROTASKS).size() + queues.at(Job.Station.NEXT_TICKS).size();
    return telling.say(
        (microtask ? "ended.microtask" : "ended.task") + (waiting > 0 ? ".more" : ""), waiting);
  }

  private static boolean isMicro(Job job) {
    return job.kind().isMicrotask();
  }

  static String name(Job job, Telling telling) {
    return about("job", job, telling);
  }

  private static String about(String key, Job job, Telling telling) {
    return telling.say(
        key, job.kind(), telling.function(job.callback()), Quote.code(job.detail(), 28), job.due());
  }
}
