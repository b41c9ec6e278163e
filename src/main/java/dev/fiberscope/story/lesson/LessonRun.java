package dev.fiberscope.story.lesson;

import dev.fiberscope.story.Card;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.StoryException;
import dev.fiberscope.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chapters in a row that are told over one run, and so share one {@code Pacing}.
 *
 * @param versus the run to show beside it, on the same playhead
 */
public record LessonRun(RunSpec spec, @Nullable RunSpec versus, List<Chapter> chapters) {
  /** A card for each chapter, in order. It is a fault if the run has them in another order. */
  public List<Card> cards(Trace trace, Language language) {
    List<Card> cards = new ArrayList<>();
    for (Chapter chapter : chapters) {
      Card card = chapter.card(trace, language);
      if (!cards.isEmpty() && card.step() < cards.getLast().step()) {
        throw new StoryException("lesson.order", chapter.anchor()).at(chapter.place());
      }
      cards.add(card);
    }
    return cards;
  }
}
