package dev.fiberscope.export.film;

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
public record Cut(int filmRun, int step, int card) {
  private static final Pattern CHAPTER = Pattern.compile("\\s*chapter +(\\d{1,9})(?: > (.+))?\\s*");

  /** Where playback begins: at the first chapter, if there is one. */
  public static Cut opening(List<FilmRun> filmRuns) {
    return openingOf(filmRuns, 0);
  }

  public static Cut closing(List<FilmRun> filmRuns) {
    return closingOf(filmRuns, filmRuns.size() - 1);
  }

  /** The start of what the text names. */
  public static Cut before(List<FilmRun> filmRuns, String text) {
    return find(filmRuns, 0, text, Anchor::findStart);
  }

  /** The step that the text names, once its chapters have begun. */
  public static Cut at(List<FilmRun> filmRuns, String text) {
    Cut found = find(filmRuns, 0, text, Anchor::find);
    return isChapter(text)
        ? new Cut(found.filmRun, found.step, found.card + 1)
        : found.pastCards(filmRuns);
  }

  /** The end of what the text names, in the episode of {@code start} or a later one. */
  public static Cut after(List<FilmRun> filmRuns, String text, Cut start) {
    Cut found = find(filmRuns, start.filmRun, text, Anchor::find);
    if (!isChapter(text)) {
      return found.pastCards(filmRuns);
    }
    Cut end = endOfChapter(filmRuns, found);
    // A chapter ends where the next starts, but does not hold that place.
    return end.equals(start) ? found : end;
  }

  static Cut openingOf(List<FilmRun> filmRuns, int filmRun) {
    List<Card> cards = filmRuns.get(filmRun).cards();
    return new Cut(filmRun, cards.isEmpty() ? 0 : cards.getFirst().step(), 0);
  }

  static Cut closingOf(List<FilmRun> filmRuns, int filmRun) {
    return new Cut(filmRun, filmRuns.get(filmRun).lastStep(), filmRuns.get(filmRun).cards().size());
  }

  boolean isAfter(Cut other) {
    return filmRun == other.filmRun
        ? step > other.step || card > other.card
        : filmRun > other.filmRun;
  }

  private Cut pastCards(List<FilmRun> filmRuns) {
    return new Cut(filmRun, step, filmRuns.get(filmRun).cardsBefore(step + 1));
  }

  private static boolean isChapter(String text) {
    Matcher chapter = CHAPTER.matcher(text);
    return chapter.matches() && chapter.group(2) == null;
  }

  private static Cut find(
      List<FilmRun> filmRuns, int from, String text, ToIntBiFunction<Trace, String> finder) {
    Matcher named = CHAPTER.matcher(text);
    if (!named.matches()) {
      return search(filmRuns, from, text, finder);
    }
    Cut chapter = chapter(filmRuns, Integer.parseInt(named.group(1)));
    return isChapter(text)
        ? chapter
        : within(
            filmRuns, chapter.filmRun, "start +" + chapter.step + " > " + named.group(2), finder);
  }

  private static Cut within(
      List<FilmRun> filmRuns, int filmRun, String anchor, ToIntBiFunction<Trace, String> finder) {
    int step = finder.applyAsInt(filmRuns.get(filmRun).prepared().trace(), anchor);
    return new Cut(filmRun, step, filmRuns.get(filmRun).cardsBefore(step));
  }

  private static Cut chapter(List<FilmRun> filmRuns, int number) {
    int passed = 0;
    for (int filmRun = 0; filmRun < filmRuns.size(); filmRun++) {
      List<Card> cards = filmRuns.get(filmRun).cards();
      int card = number - 1 - passed;
      if (card >= 0 && card < cards.size()) {
        return new Cut(filmRun, cards.get(card).step(), card);
      }
      passed += cards.size();
    }
    throw passed == 0
        ? new ExportException("no-chapters")
        : new ExportException("no-such-chapter", number, passed);
  }

  private static Cut endOfChapter(List<FilmRun> filmRuns, Cut start) {
    List<Card> cards = filmRuns.get(start.filmRun).cards();
    int next = start.card + 1;
    return next < cards.size()
        ? new Cut(start.filmRun, cards.get(next).step(), next)
        : closingOf(filmRuns, start.filmRun);
  }

  /** Looks in each episode in turn. If none has the anchor, the first says why. */
  private static Cut search(
      List<FilmRun> filmRuns, int from, String text, ToIntBiFunction<Trace, String> finder) {
    int filmRun = text.strip().equals("end") ? filmRuns.size() - 1 : from;
    try {
      return within(filmRuns, filmRun, text, finder);
    } catch (StoryException missing) {
      if (filmRun == filmRuns.size() - 1) {
        throw missing;
      }
      try {
        return search(filmRuns, filmRun + 1, text, finder);
      } catch (StoryException missingLater) {
        throw missing;
      }
    }
  }
}
