package dev.fiberscope.ui.panel.fiber;

import dev.fiberscope.story.Words;
import dev.fiberscope.trace.state.Draft;
import dev.fiberscope.trace.state.FiberState;
import dev.fiberscope.ui.draw.Align;
import dev.fiberscope.ui.draw.Box;
import dev.fiberscope.ui.draw.Ink;
import dev.fiberscope.ui.draw.Motion;
import dev.fiberscope.ui.draw.Pen;
import dev.fiberscope.ui.draw.Stroke;
import dev.fiberscope.ui.draw.Type;
import dev.fiberscope.ui.panel.Shot;

/** The line under the tree: where the walk is, and which of the two trees is shown. */
final class WalkStatus {
  static final double HEIGHT = 24;
  private static final String CURRENT = "current";
  private static final String WORK_IN_PROGRESS = "workInProgress";
  private static final double GAP = 6;

  private WalkStatus() {}

  static void draw(Pen pen, Box line, Shot shot) {
    var forest = new Forest(shot.reel().cast(), shot.after());
    double tags = tagWidth(CURRENT) + GAP + tagWidth(WORK_IN_PROGRESS);
    Box rest = line;
    if (line.width() >= tags + 300) {
      drawTrees(pen, line.takeRight(tags), forest, shot);
      rest = line.dropRight(tags + GAP);
    }
    Draft draft = forest.activeDraft().orElse(null);
    if (draft == null) {
      return;
    }
    Words words = shot.words("panels");
    FiberState fiber = draft.fiber(draft.pointer());
    String key = draft.stage().name();
    if (draft.stage() == Draft.Stage.RENDERING) {
      key =
          fiber.complete()
              ? "up"
              : fiber.mark() == FiberState.Mark.NONE
                  ? "next"
                  : fiber.mark() == FiberState.Mark.BAILED_OUT ? "bail" : "down";
    }
    Ink ink =
        switch (draft.stage()) {
          case RENDERING, PAUSED -> Ink.FOCUS;
          case FINISHED -> Ink.TEXT;
          case DISCARDED -> Ink.DANGER;
          case COMMITTED ->
              forest.rootOf(draft.pointer()).commitPhase() == null ? Ink.MUTED : Ink.SUCCESS;
        };
    String name = shot.reel().cast().fiber(draft.pointer()).label();
    String[] wordings =
        words.get("fibers.walk." + key, name, draft.componentsCalled()).split("\\|");
    pen.text(Type.SMALL_BOLD.choose(rest.width(), wordings), rest, Type.SMALL_BOLD, ink);
  }

  /** The tree on show has the right-hand tag. At a commit the two names change places. */
  private static void drawTrees(Pen pen, Box box, Forest forest, Shot shot) {
    var was = new Forest(shot.reel().cast(), shot.before());
    double drafting =
        Motion.mix(isDrafting(was) ? 1 : 0, isDrafting(forest) ? 1 : 0, shot.progress());
    Box current =
        box.takeRight(tagWidth(CURRENT)).towards(box.takeLeft(tagWidth(CURRENT)), drafting);
    Box next =
        box.takeLeft(tagWidth(WORK_IN_PROGRESS))
            .towards(box.takeRight(tagWidth(WORK_IN_PROGRESS)), drafting);
    drawTag(pen.faded(Motion.between(0.6, 1, drafting)), next, WORK_IN_PROGRESS, Ink.REACT, 1);
    drawTag(pen, current, CURRENT, Ink.SUCCESS, 1 - drafting);
  }

  private static boolean isDrafting(Forest forest) {
    return forest.activeDraft().filter(draft -> draft.stage() != Draft.Stage.COMMITTED).isPresent();
  }

  private static void drawTag(Pen pen, Box box, String name, Ink ink, double lit) {
    Box tag = box.inset(0, 1);
    pen.outline(tag, Pen.RADIUS, Ink.BORDER, Stroke.THIN);
    pen.faded(lit).chip(tag, ink);
    pen.text(name, tag, Type.SMALL, lit > 0.5 ? ink : Ink.MUTED, Align.CENTER);
  }

  private static double tagWidth(String name) {
    return Type.SMALL.width(name) + 14;
  }
}
