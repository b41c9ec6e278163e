package dev.fiberscope.story;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A chapter as it is played: playback holds at its step for as long as its text takes to read, and
 * it stays the current chapter until the next card.
 *
 * @param step for a slide, that of the chapter before it
 * @param time a virtual time after that step's, if its anchor names one; else 0
 * @param text with code between backticks; it includes the answer to an earlier question
 * @param panels those to show, the subject first; empty to leave the choice to the viewer
 * @param focus the panels and parts of the scene that stay lit; empty for all
 * @param choices the answers on offer, if the text is a question
 * @param answers whether it gives the answer to an earlier question
 */
public record Card(
    int step,
    double time,
    String title,
    String text,
    List<Panel> panels,
    Set<Panel> focus,
    List<String> choices,
    boolean answers,
    @Nullable Slide slide,
    Highlights highlights,
    Timing timing) {

  public Card(int step, String title, String text, List<Panel> panels) {
    this(
        step,
        0,
        title,
        text,
        panels,
        Set.of(),
        List.of(),
        false,
        null,
        Highlights.NONE,
        Timing.USUAL);
  }

  /**
   * Whether the future would give something away at one of these cards: an answer, or what plays at
   * real pace.
   */
  public static boolean keepsSecrets(List<Card> cards, int index) {
    return cards.stream().skip(index + 1L).anyMatch(card -> card.asks() || card.answers)
        || (index >= 0 && (cards.get(index).asks() || cards.get(index).timing.pace().isReal()));
  }

  public boolean asks() {
    return !choices.isEmpty();
  }

  /** Whether it is a slide and nothing else. */
  public boolean isSlide() {
    return slide != null && slide.side() == Slide.Side.WHOLE;
  }

  /** Whether playback comes to it from the card before by going on, and not by a cut. */
  public boolean follows(Card before) {
    if (isSlide() || before.isSlide() || step < before.step) {
      return false;
    }
    Pace pace = before.timing.pace();
    return step > before.step ? !pace.cuts() : !pace.isReal() || time > before.time;
  }

  public Card with(Timing other) {
    return new Card(
        step, time, title, text, panels, focus, choices, answers, slide, highlights, other);
  }

  public Card with(Highlights others) {
    return new Card(
        step, time, title, text, panels, focus, choices, answers, slide, others, timing);
  }

  public Caption caption() {
    return new Caption(title, text, choices);
  }
}
