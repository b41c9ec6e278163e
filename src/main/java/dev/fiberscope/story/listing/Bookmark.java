package dev.fiberscope.story.listing;

import dev.fiberscope.story.Language;
import dev.fiberscope.story.Words;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.SchedulerEvent.YieldChecked;
import dev.fiberscope.trace.StackEvent.Left;
import dev.fiberscope.trace.Trace;
import dev.fiberscope.trace.state.Replay;
import dev.fiberscope.trace.state.Snapshot;
import dev.fiberscope.trace.state.StackState.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Where React is at a step: in the innermost function on the stack that has a listing.
 *
 * @param line -1 while the function is only being entered
 * @param decidedAt the latest step on that line, whose values are worth showing; or -1
 */
public record Bookmark(Callee function, Listing listing, int line, int decidedAt) {
  private static final int FRAMES_SEARCHED = 200;
  private static final int STEPS_SEARCHED = 24;

  /** It reads better on the line that asks, so it has a listing only when the user asks. */
  private static final String SHOULD_YIELD = "shouldYieldToHost";

  /** Empty while neither React nor the Scheduler is on the stack. */
  public static Optional<Bookmark> at(Replay replay, Snapshot state) {
    Map<String, Listing> listings = Listing.allOf(replay.index().began().react());
    List<Frame> frames = state.stack().frames().take(FRAMES_SEARCHED).toJavaList();
    for (int depth = 0; depth < frames.size(); depth++) {
      Frame frame = frames.get(depth);
      Listing listing = frame.isUser() ? null : listings.get(frame.callee().knownAs());
      boolean askedByReact =
          frame.callee().knownAs().equals(SHOULD_YIELD)
              && depth + 1 < frames.size()
              && !frames.get(depth + 1).isUser();
      if (listing != null && !askedByReact) {
        return Optional.of(
            depth == 0
                ? lookBack(replay, state.step(), frame, listing)
                : calling(
                    replay.trace(),
                    state.step(),
                    frame,
                    listing,
                    frames.subList(0, depth).reversed()));
      }
    }
    return Optional.empty();
  }

  /** The function is waiting for the frames above it, outermost first. */
  private static Bookmark calling(
      Trace trace, int step, Frame frame, Listing listing, List<Frame> above) {
    List<String> cues = new ArrayList<>();
    Optional<Frame> user = above.stream().filter(Frame::isUser).findFirst();
    if (user.isEmpty()) {
      cues.addAll(ListingCue.of(trace.event(step)));
    }
    above.forEach(inner -> cues.add(ListingCue.of(inner.callee())));
    user.ifPresent(inner -> cues.addAll(ListingCue.of(trace.event(inner.enteredAt() - 1))));
    cues.add("other");
    return new Bookmark(
        frame.callee(), listing, listing.lineOf(cues).orElse(-1), user.isEmpty() ? step : -1);
  }

  /** The function is on top, so its line is that of the last thing that it did. */
  private static Bookmark lookBack(Replay replay, int step, Frame frame, Listing listing) {
    Trace trace = replay.trace();
    for (int at = step; at > Math.max(frame.enteredAt(), step - STEPS_SEARCHED); at--) {
      List<String> cues = new ArrayList<>(ListingCue.of(trace.event(at)));
      int decidedAt = at;
      if (trace.event(at) instanceof Left) {
        if (trace.event(at - 1) instanceof YieldChecked checked) {
          cues.addAll(ListingCue.of(checked));
          decidedAt = at - 1;
        }
        replay.at(at - 1).stack().top().ifPresent(left -> cues.add(ListingCue.of(left.callee())));
        cues.add("other");
      }
      if (at == step && step + 1 < trace.size() && trace.event(step + 1) instanceof Left) {
        cues.addFirst("return");
      }
      OptionalInt line = listing.lineOf(cues);
      if (line.isPresent()) {
        return new Bookmark(frame.callee(), listing, line.getAsInt(), decidedAt);
      }
    }
    return new Bookmark(frame.callee(), listing, -1, -1);
  }

  /** The values that decide the line, such as {@code elapsed 6 ≥ 5}; empty if there are none. */
  public String values(Replay replay, Language language) {
    return decidedAt < 0
        ? ""
        : new DecidingValues(replay, Words.of("listings", language)).at(decidedAt);
  }
}
