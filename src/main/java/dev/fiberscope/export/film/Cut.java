package dev.fiberscope.export.film;

import dev.fiberscope.export.ExportException;
import dev.fiberscope.story.Anchor;
import dev.fiberscope.story.Card;
import dev.fiberscope.story.StoryException;
import dev.fiberscope.trace.Trace;
import java.util.List;
import java.util.function.ToIntBiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A place where a film starts or ends, found from an {@link Anchor} or from {@code chapter 3}.
 *
 * @param card how many of the act's cards lie before the cut
 */
public record Cut(int act, int step, int card) {
  private static final Pattern CHAPTER = Pattern.compile("\\s*chapter +(\\d{1,9})\\s*");

  /** Where playback begins: at the first chapter, if there is one. */
  public static Cut opening(List<Footage> acts) {
    return openingOf(acts, 0);
  }

  public static Cut closing(List<Footage> acts) {
    return closingOf(acts, acts.size() - 1);
  }

  /** The start of what the text names. */
  public static Cut before(List<Footage> acts, String text) {
    return startAt(acts, text, Anchor::findStart);
  }

  /** The step that the text names. For a time, that is the last step by then. */
  public static Cut at(List<Footage> acts, String text) {
    Cut start = startAt(acts, text, Anchor::find);
    int cards =
        CHAPTER.matcher(text).matches()
            ? start.card + 1
            : acts.get(start.act).cardsBefore(start.step + 1);
    return new Cut(start.act, start.step, cards);
  }

  /** The end of what the text names, in the act of {@code start} or a later one. */
  public static Cut after(List<Footage> acts, String text, Cut start) {
    Matcher chapter = CHAPTER.matcher(text);
    if (chapter.matches()) {
      return endOfChapter(acts, chapter(acts, Integer.parseInt(chapter.group(1))));
    }
    Cut found = search(acts, start.act, text, Anchor::find);
    return new Cut(found.act, found.step, acts.get(found.act).cardsBefore(found.step + 1));
  }

  static Cut openingOf(List<Footage> acts, int act) {
    List<Card> cards = acts.get(act).cards();
    return new Cut(act, cards.isEmpty() ? 0 : cards.getFirst().step(), 0);
  }

  static Cut closingOf(List<Footage> acts, int act) {
    return new Cut(act, acts.get(act).lastStep(), acts.get(act).cards().size());
  }

  boolean isAfter(Cut other) {
    return act == other.act ? step > other.step || card > other.card : act > other.act;
  }

  private static Cut startAt(
      List<Footage> acts, String text, ToIntBiFunction<Trace, String> finder) {
    Matcher chapter = CHAPTER.matcher(text);
    return chapter.matches()
        ? chapter(acts, Integer.parseInt(chapter.group(1)))
        : search(acts, 0, text, finder);
  }

  private static Cut chapter(List<Footage> acts, int number) {
    int passed = 0;
    for (int act = 0; act < acts.size(); act++) {
      List<Card> cards = acts.get(act).cards();
      int card = number - 1 - passed;
      if (card >= 0 && card < cards.size()) {
        return new Cut(act, cards.get(card).step(), card);
      }
      passed += cards.size();
    }
    throw passed == 0
        ? new ExportException("no-chapters")
        : new ExportException("no-such-chapter", number, passed);
  }

  private static Cut endOfChapter(List<Footage> acts, Cut start) {
    List<Card> cards = acts.get(start.act).cards();
    int next = start.card + 1;
    return next < cards.size()
        ? new Cut(start.act, cards.get(next).step(), next)
        : closingOf(acts, start.act);
  }

  /** Looks in each act in turn. If none has the anchor, the first says why. */
  private static Cut search(
      List<Footage> acts, int from, String text, ToIntBiFunction<Trace, String> finder) {
    int act = text.strip().equals("end") ? acts.size() - 1 : from;
    try {
      int step = finder.applyAsInt(acts.get(act).reel().trace(), text);
      return new Cut(act, step, acts.get(act).cardsBefore(step));
    } catch (StoryException missing) {
      if (act == acts.size() - 1) {
        throw missing;
      }
      try {
        return search(acts, act + 1, text, finder);
      } catch (StoryException missingLater) {
        throw missing;
      }
    }
  }
}
