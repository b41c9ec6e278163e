package dev.fiberscope.ui.playback;

import dev.fiberscope.story.Card;
import dev.fiberscope.story.Moment;
import dev.fiberscope.story.Pace;
import dev.fiberscope.story.pace.Pacing;
import dev.fiberscope.story.pace.StepUnit;
import dev.fiberscope.trace.Trace;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * The playhead. It reads no clock: while it is {@link #moving}, a view tells it how much time has
 * passed.
 */
public final class Playback {
  public static final List<Double> SPEEDS = List.of(0.25, 0.5, 1.0, 1.5, 2.0, 4.0, 8.0);

  public static final List<Pace> PACES =
      List.of(Pace.STEPS, Pace.real(1), Pace.real(0.25), Pace.real(0.1), Pace.real(0.01));

  private static final double STEP_SECONDS = 0.6;
  private static final int NEVER = Integer.MAX_VALUE;

  /**
   * Where a person left the playhead. A half-typed program may be too short to reach it, so it is
   * kept until the playhead is moved again.
   *
   * @param card the chapter that begins there, or -1
   * @param clicks how many of that chapter's stops it is past
   */
  private record Bookmark(
      Trace trace, int step, int card, int clicks, int cards, boolean atStart) {}

  private final ObjectProperty<Moment> moment = new SimpleObjectProperty<>(Moment.at(0));
  private final BooleanProperty playing = new SimpleBooleanProperty();
  private final BooleanProperty moving = new SimpleBooleanProperty();
  private final ObjectProperty<Double> seconds = new SimpleObjectProperty<>(0.0);
  private final ObjectProperty<Integer> card = new SimpleObjectProperty<>(-1);
  private final ObjectProperty<Pacing> pacing;
  private final Breakpoints breakpoints = new Breakpoints();
  private final ObservableValue<Double> speed;
  private Trace trace;
  private @Nullable Bookmark bookmark;
  private int startedAt;
  private int stopStep = NEVER;

  /** The clicker's stop that it plays to. */
  private int stop = NEVER;

  private Runnable atEnd = () -> {};

  public Playback(Trace trace, Pacing pacing, ObservableValue<Double> speed) {
    this.trace = trace;
    this.pacing = new SimpleObjectProperty<>(pacing);
    this.speed = speed;
    breakpoints.lines().subscribe((_, _) -> findBreakpoint());
    breakpoints.kinds().subscribe((_, _) -> findBreakpoint());
  }

  public ObservableValue<Moment> moment() {
    return moment;
  }

  public int step() {
    return moment.get().step();
  }

  public ObservableValue<Boolean> playing() {
    return playing;
  }

  /** Whether it is playing, or still on its way to a step. */
  public ObservableValue<Boolean> moving() {
    return moving;
  }

  /** Playback time at normal speed. */
  public ObservableValue<Double> seconds() {
    return seconds;
  }

  /** The index of the current chapter among the pacing's cards, or -1. */
  public ObservableValue<Integer> card() {
    return card;
  }

  public ObservableValue<Pacing> pacing() {
    return pacing;
  }

  public Breakpoints breakpoints() {
    return breakpoints;
  }

  /** What happens when a run has played to its end. */
  public void setOnEnd(Runnable action) {
    atEnd = action;
  }

  /** Takes another program's run, and waits at its start. */
  public void start(Trace newTrace, Pacing newPacing) {
    // Play may be pressed while the first run is still on its way.
    boolean awaited = playing.get() && !hasRun();
    trace = newTrace;
    pacing.set(newPacing);
    rewind();
    if (awaited) {
      play();
    }
  }

  /** Takes a new run or pace of the same program, and stays as near as it can to where it was. */
  public void carryOn(Trace newTrace, Pacing newPacing) {
    boolean wasPlaying = playing.get();
    int stops = pacing.get().stops();
    boolean onSlide = isOnSlide();
    Bookmark kept =
        bookmark != null
            ? bookmark
            : new Bookmark(
                trace,
                step(),
                isPastCard() ? -1 : card.get(),
                card.get() < 0 ? 0 : currentStop() - pacing.get().stopOfCard(card.get()),
                pacing.get().cards().size(),
                seconds.get() == 0);
    trace = newTrace;
    pacing.set(newPacing);
    int cards = newPacing.cards().size();
    if (kept.atStart && cards == kept.cards) {
      rewind();
    } else if (kept.card >= 0 && (cards == kept.cards || (onSlide && kept.card < cards))) {
      seekStop(
          Math.min(
              newPacing.stopOfCard(kept.card) + kept.clicks,
              newPacing.stopOfCard(kept.card + 1) - 1));
    } else {
      seek(Counterpart.of(kept.trace, kept.step, newTrace));
    }
    bookmark = kept;
    if (wasPlaying) {
      playUntil(newPacing.stops() == stops ? stop : NEVER);
    }
  }

  public void togglePlay() {
    if (playing.get()) {
      pause();
    } else {
      play();
    }
  }

  /** Plays until a question, a breakpoint or the end. From the end it starts again. */
  public void play() {
    if (isAtEnd()) {
      rewind();
    }
    skipHold();
    playUntil(questionFrom(card.get() + 1));
  }

  /** As {@link #play}, but leaves time to read the chapter that has only just appeared. */
  public void playFromCard() {
    playUntil(questionFrom(Math.max(0, card.get())));
  }

  /** Plays to the clicker's next stop. Asked again on the way, it goes straight there. */
  public void playToNextStop() {
    if (playing.get() && stop <= currentStop() + 1) {
      seekStop(stop);
    } else if (playing.get() && !hasNextStop()) {
      pause();
    } else {
      skipHold();
      playUntil(hasNextStop() ? currentStop() + 1 : NEVER);
    }
  }

  /**
   * Goes back to the clicker's last stop, or from there to the one before. Says whether there was
   * one.
   */
  public boolean backToStop() {
    int last = currentStop();
    int target = last >= 0 && step() > pacing.get().beatOfStop(last).step() ? last : last - 1;
    if (target >= 0) {
      seekStop(target);
    }
    return target >= 0;
  }

  public void seekLastStop() {
    if (pacing.get().stops() > 0) {
      seekStop(pacing.get().stops() - 1);
    }
  }

  /**
   * Whether the playhead is on this run, and not yet on another. While it moves to one, its card
   * may lag.
   */
  @SuppressWarnings("ReferenceEquality") // Comparing the steps would take long.
  public boolean plays(Trace run) {
    return trace == run
        && hasRun()
        && step() < run.size()
        && card.get() < pacing.get().cards().size();
  }

  public boolean hasRun() {
    return trace.size() > 0;
  }

  public boolean hasNextStop() {
    return currentStop() + 1 < pacing.get().stops();
  }

  /** Whether the playhead has left the step on which the current chapter begins. */
  private boolean isPastCard() {
    return card.get() >= 0 && step() > pacing.get().cards().get(card.get()).step();
  }

  public boolean isAtEnd() {
    return (step() >= trace.size() - 1 || isOnSlide()) && !hasNextStop();
  }

  public void pause() {
    playing.set(false);
    moving.set(moment.get().fraction() < 1);
  }

  public void rewind() {
    seekSeconds(0);
  }

  public void seek(int step) {
    int target = Math.clamp(step, 0, Math.max(0, trace.size() - 1));
    rest(Moment.at(target), secondsAt(target));
  }

  public void seekSeconds(double time) {
    rest(pacing.get().restAt(time), Math.clamp(time, 0, pacing.get().duration()));
  }

  public void seekCard(int index) {
    seekSeconds(pacing.get().beatOfCard(index).start());
  }

  /** Stays in a chapter, though the playhead may be just short of it, until it is moved again. */
  public void keepCard(int index) {
    if (index > card.get() && index < pacing.get().cards().size()) {
      card.set(index);
    }
  }

  public void stepForward(StepUnit unit) {
    glideTo(unit.next(trace, step()));
  }

  public void stepBack(StepUnit unit) {
    glideTo(unit.previous(trace, step()));
  }

  /** Goes to the nearest breakpoint in a direction of 1 or -1, and says whether there was one. */
  public boolean goToBreakpoint(int direction) {
    OptionalInt hit = breakpoints.search(trace, step(), direction);
    hit.ifPresent(this::glideTo);
    return hit.isPresent();
  }

  /** Moves on by this much of a person's time. */
  public void advance(double elapsed) {
    if (playing.get()) {
      playOn(seconds.get() + elapsed * speed.getValue());
    } else if (moving.get()) {
      Moment now = moment.get();
      double fraction = now.fraction() + elapsed / STEP_SECONDS;
      moment.set(now.comingFrom(now.from(), fraction));
      moving.set(fraction < 1);
    }
  }

  private boolean isOnSlide() {
    List<Card> cards = pacing.get().cards();
    return card.get() >= 0 && card.get() < cards.size() && cards.get(card.get()).isSlide();
  }

  /** The clicker's stop that it is at or has last left, or -1. */
  public int currentStop() {
    int begun = pacing.get().stopAt(seconds.get());
    return card.get() < 0 ? begun : Math.max(begun, pacing.get().stopOfCard(card.get()));
  }

  private void seekStop(int index) {
    seekSeconds(pacing.get().beatOfStop(index).start());
  }

  private void playUntil(int newStop) {
    stop = newStop;
    startedAt = step();
    findBreakpoint();
    playing.set(true);
    moving.set(hasRun());
  }

  /** What is on screen has been read while paused, so its hold is not sat through again. */
  private void skipHold() {
    if (!pacing.get().isRealAt(seconds.get())) {
      seconds.set(Math.nextDown(pacing.get().beatAt(seconds.get()).end()));
    }
  }

  private int questionFrom(int first) {
    List<Card> cards = pacing.get().cards();
    return IntStream.range(first, cards.size())
        .filter(index -> cards.get(index).asks())
        .map(pacing.get()::stopOfCard)
        .findFirst()
        .orElse(NEVER);
  }

  private void playOn(double time) {
    Pacing pace = pacing.get();
    double limit = stop == NEVER ? pace.duration() : pace.beatOfStop(stop).arrival();
    double reached = Math.min(time, limit);
    Moment next = pace.momentAt(reached);
    int reachedCard = pace.cardIndexAt(reached);
    if (reachedCard > card.get() && next.step() < step()) {
      // A chapter goes back in time, and its breakpoints lie ahead again.
      startedAt = next.step();
      stopStep = breakpoints.search(trace, startedAt, 1).orElse(NEVER);
    }
    if (next.step() >= stopStep) {
      glideTo(stopStep);
      return;
    }
    if (next.step() >= startedAt) {
      // Play may have begun on a step between two beats, and must not slip back to the earlier.
      show(next.comingFrom(Math.max(next.from(), startedAt), next.fraction()), reached);
    }
    if (time >= limit) {
      pause();
      if (stop == NEVER) {
        atEnd.run();
      }
    }
  }

  private void findBreakpoint() {
    stopStep = breakpoints.search(trace, step(), 1).orElse(NEVER);
  }

  private void glideTo(int target) {
    int from = step();
    // Panels animate what a step does, which only makes sense forwards.
    rest(target > from ? new Moment(from, target, 0) : Moment.at(target), secondsAt(target));
  }

  private void rest(Moment next, double time) {
    show(next, time);
    pause();
  }

  private void show(Moment next, double time) {
    bookmark = null;
    seconds.set(time);
    if (!next.equals(moment.get())) {
      moment.set(next);
    }
    card.set(pacing.get().cardIndexAt(time));
  }

  private double secondsAt(int step) {
    return pacing.get().secondsAt(step, seconds.get());
  }
}
