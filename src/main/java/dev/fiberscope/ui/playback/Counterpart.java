package dev.fiberscope.ui.playback;

import dev.fiberscope.trace.Trace;

/** Finds where the playhead belongs once a program has been edited and run again. */
final class Counterpart {
  private Counterpart() {}

  /** The step at the same virtual time that is most like the old one. The ends stay the ends. */
  static int of(Trace old, int step, Trace fresh) {
    if (step <= 0 || fresh.size() == 0) {
      return 0;
    }
    if (step >= old.size() - 1) {
      return fresh.size() - 1;
    }
    double time = old.time(step);
    Class<?> kind = old.event(step).getClass();
    int alikeBefore = 0;
    for (int at = old.firstStepFrom(time); at < step; at++) {
      alikeBefore += kind.isInstance(old.event(at)) ? 1 : 0;
    }
    int last = fresh.lastStepAt(time);
    int found = Math.min(last, fresh.firstStepFrom(time) + step - old.firstStepFrom(time));
    for (int at = fresh.firstStepFrom(time); at <= last && alikeBefore >= 0; at++) {
      if (kind.isInstance(fresh.event(at))) {
        found = at;
        alikeBefore--;
      }
    }
    return found;
  }
}
