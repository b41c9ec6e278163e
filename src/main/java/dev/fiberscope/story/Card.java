package dev.fiberscope.story;

import java.util.List;

/**
 * A chapter as it is played: playback holds at its step for as long as its text takes to read, and
 * it stays the current chapter until the next card.
 *
 * @param text with code between backticks; it includes a question's choices, or its answer
 * @param panels those to show; empty to leave the choice to the viewer
 * @param asks whether the text is a question, for which an audience needs time to think
 */
public record Card(int step, String title, String text, List<Panel> panels, boolean asks) {
  /**
   * Whether a question is open at one of these cards or is yet to come, so that the future would
   * give it away.
   */
  public static boolean asksFrom(List<Card> cards, int index) {
    return cards.stream().skip(Math.max(0, index)).anyMatch(Card::asks);
  }
}
