package dev.fiberscope.layout;

import dev.fiberscope.trace.page.PageNode;

/** Lays out one page after another, each at the cost of what has changed since the one before. */
public final class PageLayout {
  private final Effort effort = new Effort();
  private final BoxTree boxes = new BoxTree(effort);

  /** Returns the window, which holds the page's root. */
  public Placed layOut(PageNode.Element root, double width, double height) {
    effort.laidOut = 0;
    effort.reused = 0;
    return Placed.window(
        Flow.layOut(boxes.windowFor(root), Space.of(width, width, height).withHeight(height)));
  }

  /** Whether a browser draws an element with this tag by itself, and lays out nothing in it. */
  public static boolean isReplaced(String tag) {
    return Replaced.TAGS.contains(tag);
  }

  /** What the last layout took. */
  public Effort effort() {
    return effort;
  }
}
