package dev.fiberscope.story;

import dev.fiberscope.story.block.Block;
import dev.fiberscope.trace.Place;
import dev.fiberscope.trace.page.PageImage;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A chapter's text as it is drawn on a slide, in one language.
 *
 * @param images by the source that the text gives for each
 * @param itemByItem whether its first list, and all that follows, appears a piece at a time
 */
public record Slide(
    Side side, List<Block> blocks, Map<String, PageImage> images, boolean itemByItem, Place place) {
  /** Its share of the picture. On a screen that is not wide, left is the top. */
  public enum Side {
    WHOLE,
    LEFT,
    RIGHT
  }

  public Slide withBlocks(List<Block> others) {
    return new Slide(side, others, images, itemByItem, place);
  }

  /** What each click adds, in order. */
  public List<List<Block>> pieces() {
    return blocks.stream()
        .dropWhile(block -> !itemByItem || !(block instanceof Block.Items))
        .flatMap(
            block ->
                block instanceof Block.Items list
                    ? list.items().stream()
                    : Stream.of(List.of(block)))
        .toList();
  }
}
