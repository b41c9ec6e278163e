package dev.fiberscope.ui.panel;

import static java.util.Objects.requireNonNullElse;

import dev.fiberscope.story.Language;
import dev.fiberscope.story.Moment;
import dev.fiberscope.story.Panel;
import dev.fiberscope.story.Words;
import dev.fiberscope.trace.Event;
import dev.fiberscope.trace.Trace;
import dev.fiberscope.trace.state.Snapshot;
import dev.fiberscope.trace.timeline.TimeAxis;
import dev.fiberscope.ui.draw.Motion;

/**
 * All that a view is given: the state before, the state after and how far it is between them.
 *
 * @param progress eased, from 0 to 1; always 1 under reduced motion
 * @param time the virtual time on screen, which runs on during a step that takes time
 * @param secretive whether what is yet to happen must stay out of sight
 */
public record ShownStep(
    PreparedRun prepared,
    Snapshot before,
    Snapshot after,
    double progress,
    double time,
    Language language,
    ViewState viewState,
    boolean secretive) {

  public static ShownStep of(PreparedRun prepared, Moment moment, Look look, ViewState viewState) {
    double progress = look.reducedMotion() ? 1 : Motion.ease(moment.fraction());
    Snapshot before = prepared.replay().at(progress < 1 ? moment.from() : moment.step());
    Snapshot after = prepared.replay().at(moment.step());
    // The last step lasts until a run beside this one has ended too.
    double end = after.step() == prepared.trace().size() - 1 ? prepared.duration() : after.time();
    ViewState.Between between = viewState.between();
    double time =
        progress >= 1 && between != null && between.step() == after.step()
            ? between.time()
            : Motion.mix(before.time(), end, progress);
    return new ShownStep(
        prepared, before, after, progress, time, look.language(), viewState, false);
  }

  public ShownStep secretive(boolean hides) {
    return new ShownStep(prepared, before, after, progress, time, language, viewState, hides);
  }

  /** The same moment of another run, in which nothing is selected. */
  public ShownStep of(PreparedRun other) {
    Trace trace = other.trace();
    Snapshot earlier = other.replay().at(counterpart(before.step(), before.time(), trace));
    Snapshot now = other.replay().at(counterpart(step(), time, trace));
    ViewState shared = ViewState.NONE.scrollTo(Panel.PAGE, viewState.scroll(Panel.PAGE));
    return new ShownStep(other, earlier, now, progress, time, language, shared, secretive);
  }

  public int step() {
    return after.step();
  }

  /** Whether nothing has run. Views are never given such a shot. */
  public boolean isBlank() {
    return step() < 0;
  }

  public Event event() {
    return prepared.trace().event(step());
  }

  public TimeAxis axis() {
    return requireNonNullElse(viewState.heldAxis(), prepared.axis());
  }

  public Words words(String bundle) {
    return Words.of(bundle, language);
  }

  /** Within one instant the two runs go step for step, so they look alike until they part. */
  private int counterpart(int step, double at, Trace other) {
    Trace own = prepared.trace();
    if (step < 0 || other.size() == 0) {
      return -1;
    }
    boolean midInstant = own.time(step) == at && step < own.lastStepAt(at);
    int last = other.lastStepAt(at);
    return midInstant
        ? Math.min(last, other.firstStepFrom(at) + step - own.firstStepFrom(at))
        : last;
  }
}
