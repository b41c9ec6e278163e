package dev.fiberscope.export.film;

import dev.fiberscope.export.ExportException;
import dev.fiberscope.story.Card;
import dev.fiberscope.story.StoryException;
import dev.fiberscope.story.anchor.Anchor;
import dev.fiberscope.trace.Trace;
import java.util.List;
import java.util.function.ToIntBiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A place where a film starts or ends, found from an {@link Anchor}, from {@code chapter 3}, or
 * from {@code chapter 3 > ANCHOR}, which looks in that chapter's run from its start on.
 *
 * @param card how many of the episode's cards lie before the cut
 */
public record Cut(int episode, int step, int card) {
  private static final Pattern CHAPTER = Pattern.compile("\\s*chapter +(\\d{1,9})(?: > (.+))?\\s*");

  /** Where playback begins: at the first chapter, if there is one. */
  public static Cut opening(List<Episode> episodes) {
    return openingOf(episodes, 0);
  }

  public static Cut closing(List<Episode> episodes) {
    return closingOf(episodes, episodes.size() - 1);
  }

  /** The start of what the text names. */
  public static Cut before(List<Episode> episodes, String text) {
    return find(episodes, 0, text, Anchor::findStart);
  }

  /** The step that the text names, once its chapters have begun. */
  public static Cut at(List<Episode> episodes, String text) {
    Cut found = find(episodes, 0, text, Anchor::find);
    return isChapter(text)
        ? new Cut(found.episode, found.step, found.card + 1)
        : found.pastCards(episodes);
  }

  /** The end of what the text names, in the episode of {@code start} or a later one. */
  public static Cut after(List<Episode> episodes, String text, Cut start) {
    Cut found = find(episodes, start.episode, text, Anchor::find);
    if (!isChapter(text)) {
      return found.pastCards(episodes);
    }
    Cut end = endOfChapter(episodes, found);
    // A chapter ends where the next starts, but does not hold that place.
    return end.equals(start) ? found : end;
  }

  static Cut openingOf(List<Episode> episodes, int episode) {
    List<Card> cards = episodes.get(episode).cards();
    return new Cut(episode, cards.isEmpty() ? 0 : cards.getFirst().step(), 0);
  }

  static Cut closingOf(List<Episode> episodes, int episode) {
    return new Cut(episode, episodes.get(episode).lastStep(), episodes.get(episode).cards().size());
  }

  boolean isAfter(Cut other) {
    return episode == other.episode
        ? step > other.step || card > other.card
        : episode > other.episode;
  }

  private Cut pastCards(List<Episode> episodes) {
    return new Cut(episode, step, episodes.get(episode).cardsBefore(step + 1));
  }

  private static boolean isChapter(String text) {
    Matcher chapter = CHAPTER.matcher(text);
    return chapter.matches() && chapter.group(2) == null;
  }

  private static Cut find(
      List<Episode> episodes, int from, String text, ToIntBiFunction<Trace, String> finder) {
    Matcher named = CHAPTER.matcher(text);
    if (!named.matches()) {
      return search(episodes, from, text, finder);
    }
    Cut chapter = chapter(episodes, Integer.parseInt(named.group(1)));
    return isChapter(text)
        ? chapter
        : within(
            episodes, chapter.episode, "start +" + chapter.step + " > " + named.group(2), finder);
  }

  private static Cut within(
      List<Episode> episodes, int episode, String anchor, ToIntBiFunction<Trace, String> finder) {
    int step = finder.applyAsInt(episodes.get(episode).reel().trace(), anchor);
    return new Cut(episode, step, episodes.get(episode).cardsBefore(step));
  }

  private static Cut chapter(List<Episode> episodes, int number) {
    int passed = 0;
    for (int episode = 0; episode < episodes.size(); episode++) {
      List<Card> cards = episodes.get(episode).cards();
      int card = number - 1 - passed;
      if (card >= 0 && card < cards.size()) {
        return new Cut(episode, cards.get(card).step(), card);
      }
      passed += cards.size();
    }
    throw passed == 0
        ? new ExportException("no-chapters")
        : new ExportException("no-such-chapter", number, passed);
  }

  private static Cut endOfChapter(List<Episode> episodes, Cut start) {
    List<Card> cards = episodes.get(start.episode).cards();
    int next = start.card + 1;
    return next < cards.size()
        ? new Cut(start.episode, cards.get(next).step(), next)
        : closingOf(episodes, start.episode);
  }

  /** Looks in each episode in turn. If none has the anchor, the first says why. */
  private static Cut search(
      List<Episode> episodes, int from, String text, ToIntBiFunction<Trace, String> finder) {
    int episode = text.strip().equals("end") ? episodes.size() - 1 : from;
    try {
      return within(episodes, episode, text, finder);
    } catch (StoryException missing) {
      if (episode == episodes.size() - 1) {
        throw missing;
      }
      try {
        return search(episodes, episode + 1, text, finder);
      } catch (StoryException missingLater) {
        throw missing;
      }
    }
  }
}
