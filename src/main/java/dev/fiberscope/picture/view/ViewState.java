package dev.fiberscope.picture.view;

import dev.fiberscope.picture.draw.Drawing;
import dev.fiberscope.picture.draw.Target;
import dev.fiberscope.story.Panel;
import dev.fiberscope.story.findings.Review;
import dev.fiberscope.trace.timeline.TimeAxis;
import io.vavr.collection.HashMap;
import io.vavr.collection.HashSet;
import io.vavr.collection.Map;
import io.vavr.collection.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a person has done to the panels.
 *
 * @param selected the fiber, frame, step or field that was last clicked
 * @param opened the paths of the values that are open
 * @param scrolled rows by which each panel is scrolled on from where it would rest
 * @param zoom the part of the timeline that is shown; null to follow the playhead
 * @param heldAxis the timeline's axis while an input is dragged, since each new run has its own
 * @param between set if the playhead was put between two steps
 * @param pointed the term that the pointer is on
 * @param review the latest findings, with those from before the person's edit
 */
public record ViewState(
    @Nullable Target selected,
    Set<String> opened,
    Map<Panel, Integer> scrolled,
    Target.@Nullable Plot zoom,
    @Nullable TimeAxis heldAxis,
    @Nullable Between between,
    Drawing.@Nullable Spot pointed,
    @Nullable Review review) {
  public static final ViewState NONE =
      new ViewState(null, HashSet.empty(), HashMap.empty(), null, null, null, null, null);

  /** A time that has passed since a step, before the next. */
  public record Between(int step, double time) {}

  public int scroll(Panel panel) {
    return scrolled.getOrElse(panel, 0);
  }

  /** Selects a target, or lets go of it if it was selected. */
  public ViewState select(Target target) {
    return selecting(target.equals(selected) ? null : target);
  }

  public ViewState selecting(@Nullable Target target) {
    return new ViewState(
        target,
        opened,
        scrolled.remove(Panel.WHY).remove(Panel.FIBERS),
        zoom,
        heldAxis,
        between,
        pointed,
        review);
  }

  public ViewState toggle(String path) {
    Set<String> toggled = opened.contains(path) ? opened.remove(path) : opened.add(path);
    return new ViewState(selected, toggled, scrolled, zoom, heldAxis, between, pointed, review);
  }

  public ViewState scrollTo(Panel panel, int rows) {
    return new ViewState(
        selected, opened, scrolled.put(panel, rows), zoom, heldAxis, between, pointed, review);
  }

  public ViewState zoomTo(Target.@Nullable Plot plot) {
    return new ViewState(selected, opened, scrolled, plot, heldAxis, between, pointed, review);
  }

  public ViewState holding(@Nullable TimeAxis axis) {
    return new ViewState(selected, opened, scrolled, zoom, axis, between, pointed, review);
  }

  public ViewState restingAt(@Nullable Between time) {
    return new ViewState(selected, opened, scrolled, zoom, heldAxis, time, pointed, review);
  }

  public ViewState pointingAt(Drawing.@Nullable Spot term) {
    return new ViewState(selected, opened, scrolled, zoom, heldAxis, between, term, review);
  }

  public ViewState reviewing(@Nullable Review latest) {
    return new ViewState(selected, opened, scrolled, zoom, heldAxis, between, pointed, latest);
  }

  /** What still makes sense once the program has run again, and its steps have new numbers. */
  public ViewState forNewRun() {
    Target field = selected instanceof Target.PageElement ? selected : null;
    return new ViewState(field, NONE.opened, NONE.scrolled, zoom, heldAxis, null, null, review);
  }
}
