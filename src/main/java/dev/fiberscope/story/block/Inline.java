package dev.fiberscope.story.block;

/** A span within a line of text. A link is just its words. */
public sealed interface Inline {
  record Plain(String text, boolean bold, boolean italic) implements Inline {}

  record Code(String text) implements Inline {}

  /** Its source is as the author wrote it, and has not been checked. */
  record Image(String description, String source) implements Inline {}
}
