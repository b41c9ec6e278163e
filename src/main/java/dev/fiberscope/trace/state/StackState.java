package dev.fiberscope.trace.state;

import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Inspected;
import dev.fiberscope.trace.Place;
import dev.fiberscope.trace.StackEvent;
import dev.fiberscope.trace.StackEvent.Entered;
import dev.fiberscope.trace.StackEvent.FileLoaded;
import dev.fiberscope.trace.StackEvent.Left;
import dev.fiberscope.trace.StackEvent.LoopFolded;
import dev.fiberscope.trace.StackEvent.RunBegan;
import dev.fiberscope.trace.StackEvent.Statement;
import dev.fiberscope.trace.StackEvent.Variables;
import dev.fiberscope.trace.StackEvent.Worked;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The call stack.
 *
 * @param frames newest first
 * @param lastLine the user's line that is running, or else the last that ran
 */
public record StackState(io.vavr.collection.List<Frame> frames, @Nullable Place lastLine) {
  static final StackState EMPTY = new StackState(io.vavr.collection.List.empty(), null);

  /**
   * A call in progress.
   *
   * @param enteredAt the step that pushed it, which also tells it from every other frame
   * @param line where a user's frame has got to
   */
  public record Frame(
      Callee callee,
      int enteredAt,
      boolean resumed,
      @Nullable Place line,
      List<Inspected.Named> variables) {
    public boolean isUser() {
      return callee.origin() == Callee.Origin.USER;
    }
  }

  public Optional<Frame> top() {
    return frames.headOption().toJavaOptional();
  }

  public Optional<Frame> topUserFrame() {
    return frames.find(Frame::isUser).toJavaOptional();
  }

  StackState after(StackEvent event, int step) {
    return switch (event) {
      case Entered(Callee callee, boolean resumed) ->
          with(frames.prepend(new Frame(callee, step, resumed, callee.place(), List.of())));
      case Left _ -> with(frames.drop(1));
      case Statement(Place place) -> atLine(place);
      case LoopFolded(Place place, _) -> atLine(place);
      case Variables(var variables) ->
          changeUserFrame(f -> new Frame(f.callee, f.enteredAt, f.resumed, f.line, variables));
      case RunBegan _, FileLoaded _, Worked _, StackEvent.LayoutForced _ -> this;
    };
  }

  private StackState with(io.vavr.collection.List<Frame> newFrames) {
    Frame top = newFrames.headOption().getOrNull();
    return new StackState(newFrames, top != null && top.line != null ? top.line : lastLine);
  }

  private StackState atLine(Place line) {
    return changeUserFrame(f -> new Frame(f.callee, f.enteredAt, f.resumed, line, f.variables));
  }

  private StackState changeUserFrame(UnaryOperator<Frame> change) {
    int index = frames.indexWhere(Frame::isUser);
    return index < 0 ? this : with(frames.update(index, change.apply(frames.get(index))));
  }
}
