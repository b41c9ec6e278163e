package dev.fiberscope.trace.timeline;

import dev.fiberscope.trace.Bisection;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.LoopEvent.JobStarted;
import dev.fiberscope.trace.Trace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A run as a row of blocks: each hold of the thread, each paint and each rest. A block has a width
 * even if it takes no time, so the host's turn between two slices has a place.
 */
public final class Strip {
  /** The width of a block that takes no time. */
  private static final double INSTANT = 66;

  private static final double REST = 34;
  private static final int MOST_MICROTASKS = 12;

  public enum Kind {
    HOLD,
    PAINT,
    /** Between two slices, when the host has nothing to do with its turn. */
    TURN,
    IDLE
  }

  /** A block, which would like to be {@code width} wide. */
  public record Block(Kind kind, Span span, double width) {}

  private final List<Block> blocks = new ArrayList<>();
  private final Map<Integer, int[]> pageStarts = new ConcurrentHashMap<>();

  public Strip(Trace trace, Timeline timeline) {
    List<Block> all = new ArrayList<>();
    timeline.spans(Track.HOLDS).stream()
        .flatMap(hold -> jobsIn(hold, timeline))
        .forEach(hold -> all.add(new Block(Kind.HOLD, hold, widthOf(hold.duration()))));
    timeline
        .spans(Track.PAINTS)
        .forEach(paint -> all.add(new Block(Kind.PAINT, paint, INSTANT - 12)));
    timeline.spans(Track.IDLE).forEach(idle -> all.add(new Block(Kind.IDLE, idle, REST)));
    all.sort(Comparator.comparingInt(block -> block.span.first()));
    for (int at = 0; at < all.size(); at++) {
      Block block = all.get(at);
      Block next = all.get(Math.min(at + 1, all.size() - 1));
      Span span = block.span;
      // The wait for a frame is worth a block only if it holds up a slice.
      boolean holdsUp =
          at + 2 < all.size()
              && trace.event(all.get(at + 2).span.first()) instanceof JobStarted(Job held)
              && held.isSchedulers();
      if (block.kind != Kind.IDLE || next.kind != Kind.PAINT) {
        blocks.add(block);
      } else if (holdsUp) {
        blocks.add(new Block(Kind.TURN, span, INSTANT));
      }
      if (block.kind == Kind.HOLD && trace.isTurn(span.last())) {
        boolean rests = next.kind == Kind.IDLE;
        if (rests
            || (trace.event(next.span.first()) instanceof JobStarted(Job job)
                && job.isSchedulers())) {
          var turn =
              new Span(
                  span.last(),
                  rests ? next.span.last() : span.last(),
                  span.end(),
                  rests ? next.span.end() : span.end(),
                  Span.NONE);
          blocks.add(new Block(Kind.TURN, turn, INSTANT + 22));
          at += rests ? 1 : 0;
        }
      }
    }
  }

  /**
   * The blocks that are shown together with a step. The strip turns a page at a time, at a rest
   * where it can, so that it stands still while the playhead crosses it.
   */
  public List<Block> pageAt(int step, int width) {
    if (blocks.isEmpty()) {
      return List.of();
    }
    if (pageStarts.size() > 8) {
      pageStarts.clear();
    }
    int[] starts = pageStarts.computeIfAbsent(width, this::paginate);
    int page =
        Math.max(
            0,
            Bisection.first(starts.length, at -> blocks.get(starts[at]).span.first() > step) - 1);
    return Collections.unmodifiableList(
        blocks.subList(starts[page], page + 1 < starts.length ? starts[page + 1] : blocks.size()));
  }

  /** With no slices to show, the order of a task and its few microtasks is the story. */
  private static Stream<Span> jobsIn(Span hold, Timeline timeline) {
    List<Span> microtasks = timeline.within(Track.MICROTASKS, hold);
    return timeline.spans(Track.SLICES).isEmpty()
            && hold.duration() <= Span.LONG
            && microtasks.size() <= MOST_MICROTASKS
        ? Stream.concat(timeline.within(Track.JOBS, hold).stream(), microtasks.stream())
        : Stream.of(hold);
  }

  private int[] paginate(int width) {
    IntStream.Builder starts = IntStream.builder().add(0);
    double used = 0;
    for (int at = 0; at < blocks.size(); at++) {
      Block block = blocks.get(at);
      boolean opensBurst = at > 0 && blocks.get(at - 1).kind == Kind.IDLE;
      double needed = opensBurst ? burstFrom(at, width) : block.width;
      if (used > 0 && used + needed > width && block.kind == Kind.HOLD) {
        starts.add(at);
        used = 0;
      }
      used += block.width;
    }
    return starts.build().toArray();
  }

  /** The width of the blocks up to the next rest, as far as it matters to a page. */
  private double burstFrom(int first, int page) {
    double width = 0;
    for (int at = first;
        at < blocks.size() && blocks.get(at).kind != Kind.IDLE && width < page * 0.8;
        at++) {
      width += blocks.get(at).width;
    }
    return width;
  }

  /** In proportion up to the length of a slice, and ever more slowly beyond. */
  private static double widthOf(double millis) {
    return Math.max(INSTANT, 28 * Math.min(millis, 6))
        + 70 * Math.log(Math.clamp(millis / 6, 1, 60));
  }
}
