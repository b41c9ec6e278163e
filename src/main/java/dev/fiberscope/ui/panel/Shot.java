package dev.fiberscope.ui.panel;

import dev.fiberscope.story.Language;
import dev.fiberscope.story.Moment;
import dev.fiberscope.story.Words;
import dev.fiberscope.trace.Event;
import dev.fiberscope.trace.state.Snapshot;
import dev.fiberscope.ui.draw.Motion;

/**
 * All that a view is given: the state before, the state after and how far it is between them.
 *
 * @param progress eased, from 0 to 1; always 1 under reduced motion
 */
public record Shot(
    Reel reel,
    Snapshot before,
    Snapshot after,
    double progress,
    Language language,
    Handling handling) {
  public static Shot of(Reel reel, Moment moment, Look look, Handling handling) {
    double progress = look.reducedMotion() ? 1 : Motion.ease(moment.fraction());
    Snapshot before = reel.replay().at(progress < 1 ? moment.from() : moment.step());
    return new Shot(
        reel, before, reel.replay().at(moment.step()), progress, look.language(), handling);
  }

  public int step() {
    return after.step();
  }

  /** Whether nothing has run. Views are never given such a shot. */
  public boolean isBlank() {
    return step() < 0;
  }

  public Event event() {
    return reel.trace().event(step());
  }

  /** The virtual time on screen, which runs on during a step that takes time. */
  public double time() {
    return Motion.mix(before.time(), after.time(), progress);
  }

  public Words words(String bundle) {
    return Words.of(bundle, language);
  }
}
