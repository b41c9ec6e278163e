package dev.fiberscope.story.lesson;

import dev.fiberscope.story.Card;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.StoryException;
import dev.fiberscope.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Chapters in a row that are told over one run, and so share one {@code Pacing}.
 *
 * @param versus the run to show beside it, on the same playhead
 */
public record LessonRun(RunSpec spec, @Nullable RunSpec versus, List<Chapter> chapters) {
  /** A card for each chapter, in order. It is a fault if the run lacks anything that one names. */
  public List<Card> cards(Trace trace, Language language) {
    return cards(
        trace,
        language,
        (_, fault) -> {
          throw fault;
        });
  }

  /**
   * A card for each chapter, whatever the run lacks. A chapter whose anchor is lost waits where the
   * one before it is.
   *
   * @param onFault hears of each fault, and gives the words of a chapter that has lost its anchor
   */
  public List<Card> cards(
      Trace trace, Language language, BiFunction<Chapter, StoryException, String> onFault) {
    List<Card> cards = new ArrayList<>();
    int step = openingStep(trace);
    for (Chapter chapter : chapters) {
      Card card;
      try {
        card =
            chapter.card(
                trace,
                chapter.isSlide() ? step : chapter.step(trace),
                language,
                fault -> {
                  var _ = onFault.apply(chapter, fault);
                });
      } catch (StoryException lost) {
        card =
            new Card(
                step, chapter.title().in(language), onFault.apply(chapter, lost), chapter.panels());
      }
      cards.add(card);
      step = card.step();
    }
    return cards;
  }

  /** Slides that open a run wait where its first live chapter is. */
  private int openingStep(Trace trace) {
    try {
      return chapters.stream()
          .filter(chapter -> !chapter.isSlide())
          .findFirst()
          .map(chapter -> chapter.step(trace))
          .orElse(0);
    } catch (StoryException toldOfLater) {
      return 0;
    }
  }
}
