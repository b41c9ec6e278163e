package dev.fiberscope.ui.panel;

import dev.fiberscope.story.Panel;
import dev.fiberscope.trace.timeline.TimeAxis;
import dev.fiberscope.ui.draw.Target;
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
 */
public record Handling(
    @Nullable Target selected,
    Set<String> opened,
    Map<Panel, Integer> scrolled,
    Target.@Nullable Plot zoom,
    @Nullable TimeAxis heldAxis,
    @Nullable Between between) {

  public static final Handling NONE =
      new Handling(null, HashSet.empty(), HashMap.empty(), null, null, null);

  /** A time that has passed since a step, before the next. */
  public record Between(int step, double time) {}

  public int scroll(Panel panel) {
    return scrolled.getOrElse(panel, 0);
  }

  /** Selects a target, or lets go of it if it was selected. */
  public Handling select(Target target) {
    return selecting(target.equals(selected) ? null : target);
  }

  public Handling selecting(@Nullable Target target) {
    return new Handling(
        target, opened, scrolled.remove(Panel.WHY).remove(Panel.FIBERS), zoom, heldAxis, between);
  }

  public Handling toggle(String path) {
    Set<String> toggled = opened.contains(path) ? opened.remove(path) : opened.add(path);
    return new Handling(selected, toggled, scrolled, zoom, heldAxis, between);
  }

  public Handling scrollTo(Panel panel, int rows) {
    return new Handling(selected, opened, scrolled.put(panel, rows), zoom, heldAxis, between);
  }

  public Handling zoomTo(Target.@Nullable Plot plot) {
    return new Handling(selected, opened, scrolled, plot, heldAxis, between);
  }

  public Handling holding(@Nullable TimeAxis axis) {
    return new Handling(selected, opened, scrolled, zoom, axis, between);
  }

  public Handling restingAt(@Nullable Between time) {
    return new Handling(selected, opened, scrolled, zoom, heldAxis, time);
  }

  /** What still makes sense once the program has run again, and its steps have new numbers. */
  public Handling forNewRun() {
    Target field = selected instanceof Target.PageElement ? selected : null;
    return new Handling(field, NONE.opened, NONE.scrolled, zoom, heldAxis, null);
  }
}
