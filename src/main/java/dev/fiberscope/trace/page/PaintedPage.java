package dev.fiberscope.trace.page;

import org.jspecify.annotations.Nullable;

/**
 * What a paint shows.
 *
 * @param root the {@code html} element, whose scroll offsets are the window's
 * @param fluid whether it would do in a window of any size: it has no style sheet, and the program
 *     has not measured it
 */
public record PaintedPage(PageNode.Element root, boolean fluid) {
  /** The size of the simulated window. */
  public static final int WIDTH = 1280;

  public static final int HEIGHT = 720;

  public boolean isBlank() {
    return root.isBlank();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PaintedPage page && fluid == page.fluid && root.equals(page.root);
  }

  /** Every event is hashed, and a paint must cost only as much as what it changed. */
  @Override
  public int hashCode() {
    return Boolean.hashCode(fluid);
  }
}
