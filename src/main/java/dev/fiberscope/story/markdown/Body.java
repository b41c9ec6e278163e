package dev.fiberscope.story.markdown;

import dev.fiberscope.story.Language;
import dev.fiberscope.story.block.Block;
import java.util.List;

/** Blocks in both languages. Either stands in for the other if it must. */
public record Body(List<Block> english, List<Block> korean) {
  public List<Block> in(Language language) {
    return english.isEmpty() || (language == Language.KO && !korean.isEmpty()) ? korean : english;
  }
}
