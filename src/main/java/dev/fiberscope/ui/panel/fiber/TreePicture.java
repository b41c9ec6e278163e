package dev.fiberscope.ui.panel.fiber;

import dev.fiberscope.trace.FiberInfo;
import dev.fiberscope.trace.Lane;
import dev.fiberscope.trace.ReactEvent.EffectCalled;
import dev.fiberscope.trace.ReactEvent.RenderDiscarded;
import dev.fiberscope.trace.ReactEvent.UpdateDropped;
import dev.fiberscope.trace.ReactEvent.UpdateQueued;
import dev.fiberscope.trace.state.Draft;
import dev.fiberscope.trace.state.Lineage;
import dev.fiberscope.trace.state.PendingWork;
import dev.fiberscope.trace.state.RootState;
import dev.fiberscope.ui.draw.Align;
import dev.fiberscope.ui.draw.Box;
import dev.fiberscope.ui.draw.Ink;
import dev.fiberscope.ui.draw.Motion;
import dev.fiberscope.ui.draw.Pen;
import dev.fiberscope.ui.draw.Stroke;
import dev.fiberscope.ui.draw.Target;
import dev.fiberscope.ui.draw.Type;
import dev.fiberscope.ui.panel.Shot;
import dev.fiberscope.ui.panel.fiber.TreeLayout.Placed;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Draws the trees on their way from one layout to the next. */
final class TreePicture {
  private static final int UPDATES_MARKED = 200;

  private final Shot shot;
  private final Box area;
  private final Forest was;
  private final Forest now;
  private final TreeLayout before;
  private final TreeLayout after;

  TreePicture(Shot shot, Box area) {
    this.shot = shot;
    this.area = area;
    this.now = new Forest(shot.reel(), shot.after());
    boolean still = shot.progress() >= 1 || shot.before().react().roots().isEmpty();
    this.was = still ? now : new Forest(shot.reel(), shot.before());
    this.after = new TreeLayout(now, focus(now), area);
    this.before = still ? after : new TreeLayout(was, focus(was), area);
  }

  /** Whether no chip comes into a box during this step. */
  boolean leavesFree(Box box) {
    return Stream.of(before, after)
        .flatMap(layout -> layout.chips().stream())
        .noneMatch(chip -> chip.box().inset(-6, -4).overlaps(box));
  }

  void draw(Pen pen) {
    Pen leaving = pen.faded(1 - Motion.between(0, 0.4, shot.progress()));
    for (Placed chip : before.chips()) {
      if (after.find(chip.knot().key()).isEmpty()) {
        Coat coat = Coat.of(was, chip.knot());
        drawChip(leaving, chip.knot(), chip.box(), coat, coat, 1);
      }
    }
    after.chips().forEach(chip -> drawEdges(penFor(pen, chip), chip));
    Map<Integer, Lane> updated = lanesByFiber();
    for (Placed chip : after.chips()) {
      Knot knot = chip.knot();
      Box box = boxOf(chip);
      Coat coat = Coat.of(now, knot);
      Coat earlier = before.find(knot.key()).map(old -> Coat.of(was, old.knot())).orElse(coat);
      // A commit or a discard washes over the tree from the top.
      double delay = 0.5 * (box.y() - area.y()) / area.height();
      drawChip(
          penFor(pen, chip),
          knot,
          box,
          earlier,
          coat,
          Motion.between(delay, delay + 0.5, shot.progress()));
      Lane lane = updated.get(knot.id());
      if (lane != null) {
        Box dot = Box.around(box.right() - 4, box.y() + 2, 9, 9);
        pen.fill(dot.inset(-1.5, -1.5), 6, Ink.PANEL);
        pen.fill(dot, 4.5, Ink.of(lane));
      }
      var target = new Target.Fiber(knot.id());
      if (target.equals(shot.handling().selected())) {
        ring(pen, box.inset(-1.5, -1.5), Ink.TEXT, Stroke.PLAIN);
      }
      pen.spot(box, target);
    }
    drawPointer(pen);
  }

  /** The fiber to unfold the tree around. */
  private int focus(Forest forest) {
    return forest
        .pointer()
        .or(() -> subject(forest))
        .or(
            () ->
                shot.handling().selected() instanceof Target.Fiber(int id)
                    ? Optional.of(id).filter(forest::holds)
                    : Optional.empty())
        .orElse(forest.snapshot().react().activeRoot());
  }

  /** The fiber that a step outside the walk is about. */
  private Optional<Integer> subject(Forest forest) {
    Integer fiber =
        switch (shot.reel().trace().event(forest.snapshot().step())) {
          case UpdateQueued queued -> queued.fiber();
          case UpdateDropped dropped -> dropped.fiber();
          case EffectCalled effect -> effect.fiber();
          case RenderDiscarded _ -> forest.activeDraft().map(Draft::pointer).orElse(null);
          default -> null;
        };
    return Optional.ofNullable(fiber).filter(forest::holds);
  }

  private Map<Integer, Lane> lanesByFiber() {
    Map<Integer, Lane> lanes = new HashMap<>();
    for (RootState root : shot.after().react().roots().values()) {
      for (PendingWork.Update update : root.work().updates().takeRight(UPDATES_MARKED)) {
        Lane.kindsIn(update.queued().lanes()).stream()
            .findFirst()
            .ifPresent(lane -> lanes.put(update.queued().fiber(), lane));
      }
    }
    return lanes;
  }

  private Pen penFor(Pen pen, Placed chip) {
    return before.find(chip.knot().key()).isPresent()
        ? pen
        : pen.faded(Motion.between(0.4, 1, shot.progress()));
  }

  private Box boxOf(Placed chip) {
    return before
        .find(chip.knot().key())
        .map(old -> old.box().towards(chip.box(), shot.progress()))
        .orElse(chip.box());
  }

  private void drawEdges(Pen pen, Placed chip) {
    Knot knot = chip.knot();
    Box box = boxOf(chip);
    boolean onPath = now.pointer().isPresent() && !knot.isFolded() && after.leadsToFocus(knot.id());
    Optional<Placed> parent = after.find(Knot.keyOf(knot.parent()));
    if (parent.isPresent()) {
      pen.branch(
          boxOf(parent.get()),
          box,
          onPath ? Ink.FOCUS : Ink.LINE,
          onPath ? Stroke.PLAIN : Stroke.THIN);
    } else if (knot.parent() != Lineage.NONE) {
      pen.line(
          box.centerX(),
          box.y(),
          box.centerX(),
          box.y() - 4,
          onPath ? Ink.FOCUS : Ink.LINE,
          Stroke.PLAIN);
    }
    if (!knot.isFolded() && after.hidesChildren(knot)) {
      for (int dot = -1; dot <= 1; dot++) {
        pen.fill(Box.around(box.centerX() + 5 * dot, box.bottom() + 4, 2.5, 2.5), 1.25, Ink.MUTED);
      }
    }
  }

  private static void drawChip(
      Pen pen, Knot knot, Box box, Coat earlier, Coat coat, double change) {
    double radius = box.height() / 2;
    if (knot.isFolded()) {
      pen.faded(0.9).outline(box.inset(3, 0).moved(0, 3.5), radius, Ink.LINE, Stroke.THIN);
    }
    pen.fill(box, radius, Ink.PANEL);
    double share = earlier == coat ? 1 : change;
    earlier.draw(pen.faded(1 - share), box);
    coat.draw(pen.faded(share), box);
    Type type =
        knot.fibers().getFirst().kind() == FiberInfo.Kind.COMPONENT ? Type.SMALL_BOLD : Type.SMALL;
    pen.text(
        knot.label(), box.inset(3, 0), type, (share < 0.5 ? earlier : coat).text(), Align.CENTER);
  }

  private void drawPointer(Pen pen) {
    Optional<Box> from = pointed(was, before);
    Optional<Box> to = pointed(now, after);
    if (to.isPresent()) {
      Box box = from.orElse(to.get()).towards(to.get(), shot.progress());
      ring(pen.faded(from.isPresent() ? 1 : shot.progress()), box, Ink.FOCUS, Stroke.THICK);
    } else {
      from.ifPresent(box -> ring(pen.faded(1 - shot.progress()), box, Ink.FOCUS, Stroke.THICK));
    }
  }

  private Optional<Box> pointed(Forest forest, TreeLayout layout) {
    return forest
        .pointer()
        .or(() -> subject(forest))
        .map(Knot::keyOf)
        .flatMap(layout::find)
        .map(Placed::box);
  }

  private static void ring(Pen pen, Box chip, Ink ink, Stroke stroke) {
    pen.outline(chip.inset(-2, -2), chip.height() / 2 + 2, ink, stroke);
  }
}
