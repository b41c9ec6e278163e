package dev.fiberscope.story.markdown;

import java.util.List;
import java.util.OptionalInt;

/** A piece of Markdown that takes whole lines. */
public sealed interface Block {
  /** Where it starts in its file, from 1. */
  int line();

  record Paragraph(int line, List<Inline> spans) implements Block {}

  record Heading(int line, int level, List<Inline> spans) implements Block {}

  /** A list, which has bullets unless it has a first number. */
  record Items(int line, OptionalInt firstNumber, List<List<Block>> items) implements Block {}

  /** Its language is empty if the fence names none. */
  record Code(int line, String language, String text) implements Block {}

  /** The first row is the header. */
  record Table(int line, List<Row> rows) implements Block {}

  record Quotation(int line, List<Block> blocks) implements Block {}

  /** One row of a table. */
  record Row(List<List<Inline>> cells) {}
}
