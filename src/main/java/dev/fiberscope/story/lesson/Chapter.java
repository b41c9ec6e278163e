package dev.fiberscope.story.lesson;

import dev.fiberscope.story.Card;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.Panel;
import dev.fiberscope.story.StoryException;
import dev.fiberscope.story.anchor.Anchor;
import dev.fiberscope.story.markdown.Body;
import dev.fiberscope.trace.Place;
import dev.fiberscope.trace.Trace;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A place where playback stops, and what is said there.
 *
 * @param notes for the speaker alone
 * @param panels empty to leave the choice to the viewer
 * @param focus the panels and parts of the scene that stay lit; empty for all
 * @param answers the question of an earlier chapter, whose answer this one gives
 * @param place its heading in the lesson's file
 */
public record Chapter(
    Text title,
    Body body,
    Text notes,
    String anchor,
    List<Panel> panels,
    Set<Panel> focus,
    RunSpec spec,
    @Nullable RunSpec versus,
    @Nullable Question question,
    @Nullable Question answers,
    Place place) {

  /** Its body on one line. */
  public Text text() {
    return Text.of(body);
  }

  /** The step of its anchor in its run. */
  public int step(Trace trace) {
    try {
      return Anchor.find(trace, anchor);
    } catch (StoryException fault) {
      throw fault.at(place);
    }
  }

  public Card card(Trace trace, Language language) {
    String words =
        (answers == null ? "" : answers.verdict(trace, language) + " ") + text().in(language);
    List<String> choices =
        question == null
            ? List.of()
            : question.choices().stream().map(choice -> choice.in(language)).toList();
    return new Card(step(trace), title.in(language), words.strip(), panels, focus, choices);
  }

  /** Whether it is told over the same runs as an earlier chapter of the same file. */
  boolean continues(Chapter earlier) {
    return spec.equals(earlier.spec)
        && Objects.equals(versus, earlier.versus)
        && place.file().equals(earlier.place.file());
  }
}
