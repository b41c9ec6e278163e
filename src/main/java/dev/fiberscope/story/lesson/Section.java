package dev.fiberscope.story.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.commonmark.node.Node;

/** A heading of a lesson file and all that stands under it, sorted but not yet understood. */
final class Section {
  /** A list item of the form {@code key: value}. */
  record Field(String key, String value, int line) {}

  /** A list item that starts with a check box. */
  record Choice(Text text, boolean ticked) {}

  final int level;
  final int line;
  final List<Node> title = new ArrayList<>();
  final List<Node> body = new ArrayList<>();
  final List<Node> notes = new ArrayList<>();
  final List<Field> fields = new ArrayList<>();
  final List<Choice> choices = new ArrayList<>();

  Section(int level, int line) {
    this.level = level;
    this.line = line;
  }

  Optional<Field> field(String key) {
    return fields.stream().filter(field -> field.key().equals(key)).findFirst();
  }
}
