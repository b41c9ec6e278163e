package dev.fiberscope.story.lesson;

import dev.fiberscope.story.Card;
import dev.fiberscope.story.Highlights;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.Panel;
import dev.fiberscope.story.Slide;
import dev.fiberscope.story.StoryException;
import dev.fiberscope.story.Thing;
import dev.fiberscope.story.Timing;
import dev.fiberscope.story.anchor.Anchor;
import dev.fiberscope.story.markdown.Body;
import dev.fiberscope.trace.Place;
import dev.fiberscope.trace.Trace;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A place where playback stops, and what is said there.
 *
 * @param notes for the speaker alone
 * @param anchor empty for a slide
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
    Directions directions,
    Place place) {

  /** Whether it is a slide and nothing else. */
  public boolean isSlide() {
    return anchor.isEmpty();
  }

  /** With no audio. */
  public Chapter silent() {
    return new Chapter(
        title,
        body,
        notes,
        anchor,
        panels,
        focus,
        spec,
        versus,
        question,
        answers,
        directions.silent(),
        place);
  }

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

  /** What is shown of it while its run is on its way: its slide, and where its panels go. */
  public Card awaited(Language language) {
    return new Card(
        0,
        0,
        title.in(language),
        "",
        panels,
        Set.of(),
        List.of(),
        false,
        slide(language),
        Highlights.NONE,
        Timing.USUAL);
  }

  /**
   * Its card at a step. Whatever it points at that the run lacks is left out, and told to {@code
   * faults}.
   */
  Card card(Trace trace, int step, Language language, Consumer<StoryException> faults) {
    String words =
        (answers == null ? "" : answers.verdict(trace, language) + " ") + text().in(language);
    List<String> choices =
        question == null
            ? List.of()
            : question.choices().stream().map(choice -> choice.in(language)).toList();
    Highlights highlights = directions.highlights(trace, step, language, faults);
    Set<Panel> lit =
        focus.isEmpty()
                && highlights.zoom() != null
                && highlights.zoom().thing() instanceof Thing.Part(Panel part)
            ? Set.of(part)
            : focus;
    return new Card(
        step,
        Anchor.timeIn(anchor).orElse(0),
        title.in(language),
        words.strip(),
        panels,
        lit,
        choices,
        answers != null,
        slide(language),
        highlights,
        directions.timing(language));
  }

  private @Nullable Slide slide(Language language) {
    return directions.slide() == null ? null : directions.slide().withBlocks(body.in(language));
  }

  /** Whether it is told over the same runs as an earlier chapter of the same file. */
  boolean continues(Chapter earlier) {
    return spec.equals(earlier.spec)
        && Objects.equals(versus, earlier.versus)
        && place.file().equals(earlier.place.file());
  }
}
