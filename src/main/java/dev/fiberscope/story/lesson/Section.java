package dev.fiberscope.story.lesson;

import dev.fiberscope.story.StoryException;
import dev.fiberscope.trace.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.commonmark.node.Node;

/** A heading of a lesson file and all that stands under it, sorted but not yet understood. */
final class Section {
  /** A list item of the form {@code key: value}, perhaps with a line of Korean under it. */
  record Field(String key, String value, String korean, int line) {
    Field(String key, String value, int line) {
      this(key, value, "", line);
    }

    /** Puts this field's line on any fault of the reader's. */
    <T> T read(String file, Function<String, T> reader) {
      try {
        return reader.apply(value);
      } catch (StoryException fault) {
        throw fault.at(new Place(file, line));
      }
    }
  }

  /** A list item that starts with a check box. */
  record Choice(Text text, boolean ticked) {}

  static final String SLIDE = "slide";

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

  /** Whether it names a moment of a run. In a format that has slides, it is one if it does not. */
  boolean isLive() {
    return field("at").isPresent();
  }

  /** Where its slide stands among the panels; -1 if it asks for none. */
  int slideAmongPanels() {
    return field("panels")
        .map(panels -> List.of(panels.value().split(" *, *", -1)).indexOf(SLIDE))
        .orElse(-1);
  }

  Optional<Field> field(String key) {
    return fields.stream().filter(field -> field.key().equals(key)).findFirst();
  }
}
