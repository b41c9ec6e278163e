package dev.fiberscope.picture;

import dev.fiberscope.picture.draw.Motion;
import dev.fiberscope.picture.layout.Layout;
import dev.fiberscope.picture.view.Emphasis;
import dev.fiberscope.picture.view.Look;
import dev.fiberscope.picture.view.PreparedRun;
import dev.fiberscope.story.Caption;
import dev.fiberscope.story.Card;
import dev.fiberscope.story.Moment;
import dev.fiberscope.story.Panel;
import dev.fiberscope.story.Words;
import dev.fiberscope.story.narration.Narrator;
import java.util.List;
import java.util.Set;

/**
 * All that a picture is made from, but for its size and what a person has selected.
 *
 * @param card the index of the current chapter among the cards, or -1
 */
public record BoardState(
    PreparedRun prepared,
    Moment moment,
    List<Card> cards,
    int card,
    Layout layout,
    Speech speech,
    Look look,
    StageEffects effects) {

  /** How much is said. */
  public enum Speech {
    FULL,
    /** The step goes by too quickly for its sentence to be read. */
    HEADLINE,
    SILENT,
    /** There is no run yet, and one is on its way. */
    WAITING
  }

  /** A program with no chapters, at rest or on its way to a step. */
  public static BoardState of(PreparedRun prepared, Moment moment, Layout layout, Look look) {
    return new BoardState(
        prepared, moment, List.of(), -1, layout, Speech.FULL, look, StageEffects.NONE);
  }

  /** The chapter's words while the playhead is on its step, and else the step's own. */
  public Caption caption() {
    if (speech == Speech.SILENT) {
      return Caption.NONE;
    }
    if (prepared.trace().size() == 0) {
      return new Caption(
          "",
          Words.of("board", look.language())
              .get(speech == Speech.WAITING ? "run.waiting" : "run.nothing"));
    }
    if (isOnCard()) {
      return cards.get(card).caption();
    }
    return new Caption(
        Narrator.headline(prepared.replay(), moment.step(), look.language()),
        speech == Speech.FULL
            ? Narrator.sentence(prepared.replay(), moment.step(), look.language())
            : "");
  }

  /** The panels that a chapter asks for; none for -1. */
  List<Panel> panelsOf(int index) {
    return index < 0 ? List.of() : cards.get(index).panels();
  }

  /** How far the change from the chapter before has got, eased. */
  double arrival() {
    return isOnCard() && card > 0 ? eased(0, 0.6) : 1;
  }

  /** The rest is dimmed as playback comes to a chapter, and lit again as it leaves. */
  Emphasis emphasis() {
    double strength =
        isOnCard()
            ? eased(0.5, 1)
            : card >= 0 && moment.from() == cards.get(card).step() ? 1 - eased(0, 0.4) : 0;
    return new Emphasis(
        card < 0 ? Set.of() : Panel.withParts(cards.get(card).focus()),
        strength,
        Card.asksFrom(cards, card));
  }

  private boolean isOnCard() {
    return card >= 0 && moment.step() == cards.get(card).step();
  }

  private double eased(double start, double end) {
    return look.reducedMotion() ? 1 : Motion.ease(Motion.between(start, end, moment.fraction()));
  }
}
