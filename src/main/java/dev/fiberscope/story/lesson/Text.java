package dev.fiberscope.story.lesson;

import dev.fiberscope.story.Language;
import dev.fiberscope.story.markdown.Body;
import dev.fiberscope.story.markdown.BodyReader;
import dev.fiberscope.story.markdown.OneLine;
import java.util.List;
import org.commonmark.node.Node;

/** Plain text with code between backticks. Either language stands in for the other if it must. */
public record Text(String english, String korean) {
  static Text of(Body body) {
    return new Text(OneLine.of(body.english()), OneLine.of(body.korean()));
  }

  static Text of(List<Node> nodes) {
    return of(BodyReader.read(nodes));
  }

  public String in(Language language) {
    return english.isEmpty() || (language == Language.KO && !korean.isEmpty()) ? korean : english;
  }

  public boolean isEmpty() {
    return english.isEmpty() && korean.isEmpty();
  }
}
