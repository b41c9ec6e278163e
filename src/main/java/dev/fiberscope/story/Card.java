package dev.fiberscope.story;

import java.util.List;
import java.util.Set;

/**
 * A chapter as it is played: playback holds at its step for as long as its text takes to read, and
 * it stays the current chapter until the next card.
 *
 * @param text with code between backticks; it includes the answer to an earlier question
 * @param panels those to show, the subject first; empty to leave the choice to the viewer
 * @param focus the panels and parts of the scene that stay lit; empty for all
 * @param choices the answers on offer, if the text is a question
 */
public record Card(
    int step,
    String title,
    String text,
    List<Panel> panels,
    Set<Panel> focus,
    List<String> choices) {
  public Card(int step, String title, String text, List<Panel> panels) {
    this(step, title, text, panels, Set.of(), List.of());
  }

  /** Whether a question is open at one of these cards or is yet to come. */
  public static boolean asksFrom(List<Card> cards, int index) {
    return cards.stream().skip(Math.max(0, index)).anyMatch(Card::asks);
  }

  public boolean asks() {
    return !choices.isEmpty();
  }

  public Card at(int otherStep) {
    return new Card(otherStep, title, text, panels, focus, choices);
  }

  public Caption caption() {
    return new Caption(title, text, choices);
  }
}
