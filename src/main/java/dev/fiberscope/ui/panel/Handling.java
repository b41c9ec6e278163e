package dev.fiberscope.ui.panel;

import dev.fiberscope.story.Panel;
import dev.fiberscope.ui.draw.Target;
import io.vavr.collection.HashMap;
import io.vavr.collection.HashSet;
import io.vavr.collection.Map;
import io.vavr.collection.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a person has done to the panels.
 *
 * @param selected the fiber, frame or step that was last clicked
 * @param opened the paths of the values that are open
 * @param scrolled rows by which each panel is scrolled on from where it would rest
 * @param zoom the part of the timeline that is shown; null to follow the playhead
 */
public record Handling(
    @Nullable Target selected,
    Set<String> opened,
    Map<Panel, Integer> scrolled,
    Target.@Nullable Plot zoom) {
  public static final Handling NONE = new Handling(null, HashSet.empty(), HashMap.empty(), null);

  public int scroll(Panel panel) {
    return scrolled.getOrElse(panel, 0);
  }

  /** Selects a target, or lets go of it if it was selected. */
  public Handling select(Target target) {
    return new Handling(target.equals(selected) ? null : target, opened, scrolled, zoom);
  }

  public Handling toggle(String path) {
    return new Handling(
        selected, opened.contains(path) ? opened.remove(path) : opened.add(path), scrolled, zoom);
  }

  public Handling scrollTo(Panel panel, int rows) {
    return new Handling(selected, opened, scrolled.put(panel, rows), zoom);
  }

  public Handling zoomTo(Target.@Nullable Plot plot) {
    return new Handling(selected, opened, scrolled, plot);
  }
}
