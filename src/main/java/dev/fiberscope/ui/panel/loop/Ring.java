package dev.fiberscope.ui.panel.loop;

import dev.fiberscope.story.Words;
import dev.fiberscope.trace.LoopEvent.Phase;
import dev.fiberscope.trace.state.LoopState;
import dev.fiberscope.ui.draw.Align;
import dev.fiberscope.ui.draw.Box;
import dev.fiberscope.ui.draw.Ink;
import dev.fiberscope.ui.draw.Motion;
import dev.fiberscope.ui.draw.Pen;
import dev.fiberscope.ui.draw.Stroke;
import dev.fiberscope.ui.draw.Type;
import dev.fiberscope.ui.panel.ShownStep;
import java.util.List;
import javafx.geometry.Point2D;

/**
 * The stops that a loop visits in turn: round a circle where there is room, else along a strip.
 *
 * @param before the stop that it comes from, or -1 while it waits
 * @param after the stop that it is at, or -1 while it waits
 */
record Ring(List<String> stops, int before, int after) {
  static final double STRIP = 34;
  static final double WIDTH = 176;
  static final double HEIGHT = 140;
  private static final double CHIP = 24;

  static Ring of(ShownStep shown, boolean node) {
    Words words = shown.words("panels");
    return new Ring(
        List.of(words.get(node ? "loop.phases" : "loop.turn").split("\\|")),
        stopAt(shown.before().loop(), node),
        stopAt(shown.after().loop(), node));
  }

  private static int stopAt(LoopState loop, boolean node) {
    if (node) {
      Phase phase = loop.phase();
      return phase == null ? -1 : List.of(Phase.values()).indexOf(phase);
    }
    if (loop.running().nonEmpty() && loop.running().head().kind().isMicrotask()) {
      return 1;
    }
    return loop.display().updating() ? 2 : loop.running().isEmpty() ? -1 : 0;
  }

  void drawRound(Pen pen, Box area, double progress) {
    double widest = stops.stream().mapToDouble(Ring::widthOf).max().orElse(0);
    double radius = Math.min(area.height() - CHIP - 4, area.width() - Math.min(widest, 64)) / 2;
    Box circle = Box.around(area.centerX(), area.centerY(), 2 * radius, 2 * radius);
    pen.outline(circle, radius, Ink.LINE, Stroke.PLAIN);
    for (int stop = 0; stop < stops.size(); stop++) {
      Point2D at = onCircle(circle, stop + 0.5);
      pen.arrowhead(
          at, onCircle(circle, stop + 0.51).subtract(at).normalize().multiply(5), Ink.MUTED);
    }
    if (before >= 0 && after >= 0 && before != after) {
      Point2D at =
          onCircle(circle, before + Math.floorMod(after - before, stops.size()) * progress);
      pen.fill(Box.around(at.getX(), at.getY(), 12, 12), 6, Ink.FOCUS);
    }
    for (int stop = 0; stop < stops.size(); stop++) {
      Point2D at = onCircle(circle, stop);
      double width = widthOf(stops.get(stop));
      double x = Math.clamp(at.getX(), area.x() + width / 2, area.right() - width / 2);
      drawStop(pen, Box.around(x, at.getY(), width, CHIP), stop, progress);
    }
  }

  void drawStrip(Pen pen, Box area, double progress) {
    double gap = 14;
    double room = area.width() - gap * (stops.size() - 1);
    double needed = stops.stream().mapToDouble(Ring::widthOf).sum();
    double x = area.x();
    for (int stop = 0; stop < stops.size(); stop++) {
      var chip = new Box(x, area.y(), room * widthOf(stops.get(stop)) / needed, CHIP);
      drawStop(pen, chip, stop, progress);
      if (stop > 0) {
        pen.arrowhead(new Point2D(x - gap / 2, chip.centerY()), new Point2D(4, 0), Ink.MUTED);
      }
      x = chip.right() + gap;
    }
    var from = new Point2D(area.right() - 20, area.y() + CHIP);
    var to = new Point2D(area.x() + 20, from.getY());
    pen.lines(List.of(from, from.add(0, 7), to.add(0, 7), to.add(0, 3)), Ink.LINE, Stroke.THIN);
    pen.arrowhead(to.add(0, 3), new Point2D(0, -3), Ink.MUTED);
  }

  private void drawStop(Pen pen, Box chip, int stop, double progress) {
    double lit = Motion.mix(stop == before ? 1 : 0, stop == after ? 1 : 0, progress);
    pen.fill(chip, Pen.RADIUS, Ink.RAISED);
    pen.faded(lit).chip(chip, Ink.FOCUS);
    Ink ink = lit > 0.5 ? Ink.FOCUS : Ink.MUTED;
    pen.text(stops.get(stop), chip.inset(1, 0), Type.SMALL_BOLD, ink, Align.CENTER);
  }

  private Point2D onCircle(Box circle, double position) {
    double angle = 2 * Math.PI * position / stops.size();
    double radius = circle.width() / 2;
    return new Point2D(
        circle.centerX() + radius * Math.sin(angle), circle.centerY() - radius * Math.cos(angle));
  }

  private static double widthOf(String stop) {
    return Type.SMALL_BOLD.width(stop) + 14;
  }
}
