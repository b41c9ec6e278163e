package dev.fiberscope.ui.panel;

import dev.fiberscope.trace.Trace;
import dev.fiberscope.trace.state.Cast;
import dev.fiberscope.trace.state.Replay;
import dev.fiberscope.trace.timeline.TimeAxis;
import dev.fiberscope.trace.timeline.Timeline;
import dev.fiberscope.ui.draw.Syntax;
import dev.fiberscope.ui.draw.Syntax.Token;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A run made ready to be drawn. Making one reads the whole trace, so do it off the window's thread.
 */
public final class Reel {
  private final Replay replay;
  private final Timeline timeline;
  private final TimeAxis axis;
  private final Map<String, List<List<Token>>> colouredFiles = new ConcurrentHashMap<>();

  public Reel(Trace trace) {
    this.replay = new Replay(trace);
    this.timeline = new Timeline(trace);
    this.axis = new TimeAxis(timeline, trace.duration());
  }

  public Trace trace() {
    return replay.trace();
  }

  public Replay replay() {
    return replay;
  }

  public Cast cast() {
    return replay.cast();
  }

  public Timeline timeline() {
    return timeline;
  }

  public TimeAxis axis() {
    return axis;
  }

  List<List<Token>> linesOf(String file) {
    return colouredFiles.computeIfAbsent(
        file, _ -> Syntax.lines(cast().files().getOrDefault(file, "")));
  }
}
