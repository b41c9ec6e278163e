package dev.fiberscope.export.film;

import dev.fiberscope.story.Card;
import dev.fiberscope.ui.panel.Reel;
import java.util.Comparator;
import java.util.List;

/**
 * The run behind one act of a film. A program is one act with no cards; a talk has an act for each
 * run of each of its lessons.
 */
public record Footage(String name, Reel reel, List<Card> cards) {
  public Footage {
    cards = cards.stream().sorted(Comparator.comparingInt(Card::step)).toList();
  }

  int lastStep() {
    return reel.trace().size() - 1;
  }

  /** How many cards begin before a step. */
  int cardsBefore(int step) {
    return (int) cards.stream().filter(card -> card.step() < step).count();
  }
}
