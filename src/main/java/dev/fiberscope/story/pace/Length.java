package dev.fiberscope.story.pace;

import dev.fiberscope.story.Moment;

/**
 * One move and hold, in seconds.
 *
 * @param rest the picture at which it comes to rest
 * @param told whether it is held for long enough to read its sentence or card
 * @param card the index of the card that it begins, or -1
 */
record Length(Moment rest, Way way, double move, double hold, boolean told, int card) {
  /** How the picture gets there. */
  enum Way {
    GLIDE,
    /** From nowhere: a slide, a piece of one, or a moment that does not follow the one before. */
    CUT,
    /** Through every instant on the way, at an even rate. */
    REAL,
    /** It is there already: a stretch at real pace has ended, and a clicker waits. */
    HALT
  }

  double seconds() {
    return move + hold;
  }

  /** Whether a clicker stops at it. */
  boolean stops() {
    return card >= 0 || way == Way.CUT || way == Way.HALT;
  }

  /** A move is never drawn out, since the time is meant for looking. */
  Length scaled(double factor) {
    double newMove = Math.min(move, seconds() * factor * 0.85);
    return new Length(rest, way, newMove, seconds() * factor - newMove, told, card);
  }
}
