package dev.fiberscope.story.block;

import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/** A piece of Markdown that takes whole lines. */
public sealed interface Block {
  /** Where it starts in its file, from 1. */
  int line();

  record Paragraph(int line, List<Inline> spans) implements Block {
    public List<Inline.Image> images() {
      return spans.stream()
          .filter(Inline.Image.class::isInstance)
          .map(Inline.Image.class::cast)
          .toList();
    }
  }

  record Heading(int line, int level, List<Inline> spans) implements Block {}

  /** A list, which has bullets unless it has a first number. */
  record Items(int line, OptionalInt firstNumber, List<List<Block>> items) implements Block {}

  /** Its language is empty if the fence names none. The {@code lit} lines count from 1. */
  record Code(int line, String language, String text, Set<Integer> lit) implements Block {}

  /** The first row is the header. */
  record Table(int line, List<Row> rows) implements Block {}

  record Quotation(int line, List<Block> blocks) implements Block {}

  /** One row of a table. */
  record Row(List<List<Inline>> cells) {}
}
