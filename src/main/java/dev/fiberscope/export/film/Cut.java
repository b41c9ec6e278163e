package dev.fiberscope.export.film;

import dev.fiberscope.story.Card;
import dev.fiberscope.story.StoryException;
import dev.fiberscope.story.anchor.Anchor;
import dev.fiberscope.trace.Trace;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntBiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A place where a film starts or ends, found from an {@link Anchor}, from {@code chapter 3}, or
 * from {@code chapter 3 > ANCHOR}, which looks in that chapter's run from its start on.
 *
 * @param card how many of the run's cards lie before the cut
 * @param time the virtual time that it was named by, which real pace keeps to; else -1
 */
public record Cut(int filmRun, int step, int card, double time) {
  public Cut(int filmRun, int step, int card) {
    this(filmRun, step, card, -1);
  }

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
    List<Card> cards = filmRuns.getFirst().cards();
    return text.strip().equals("start") && !cards.isEmpty() && cards.getFirst().isSlide()
        ? opening(filmRuns)
        : find(filmRuns, 0, text, Anchor::findStart);
  }

  /** The step that the text names, once its chapters have begun. */
  public static Cut at(List<FilmRun> filmRuns, String text) {
    if (text.strip().equals("end")) {
      return closing(filmRuns);
    }
    Cut found = find(filmRuns, 0, text, Anchor::find);
    return isChapter(text)
        ? new Cut(found.filmRun, found.step, found.card + 1)
        : found.pastCards(filmRuns);
  }

  /** The end of what the text names, in the run of {@code start} or a later one. */
  public static Cut after(List<FilmRun> filmRuns, String text, Cut start) {
    if (text.strip().equals("end")) {
      return closing(filmRuns);
    }
    Cut found = find(filmRuns, start.filmRun, text, Anchor::find);
    if (!isChapter(text)) {
      // After a chapter that went back in time, the step is the one that comes next.
      return (found.filmRun == start.filmRun && found.card < start.card && found.step >= start.step
              ? new Cut(found.filmRun, found.step, start.card, found.time)
              : found)
          .pastCards(filmRuns);
    }
    List<Card> cards = filmRuns.get(found.filmRun).cards();
    // A chapter ends where the next starts, but does not hold that place.
    boolean startsWithNext =
        start.filmRun == found.filmRun
            && start.card == found.card + 1
            && start.card < cards.size()
            && start.step == cards.get(start.card).step();
    return startsWithNext ? found : endOfChapter(filmRuns, found);
  }

  static Cut openingOf(List<FilmRun> filmRuns, int filmRun) {
    List<Card> cards = filmRuns.get(filmRun).cards();
    return new Cut(filmRun, cards.isEmpty() ? 0 : cards.getFirst().step(), 0);
  }

  static Cut closingOf(List<FilmRun> filmRuns, int filmRun) {
    return new Cut(filmRun, filmRuns.get(filmRun).lastStep(), filmRuns.get(filmRun).cards().size());
  }

  public boolean isAfter(Cut other) {
    return Comparator.comparingInt(Cut::filmRun)
                .thenComparingInt(Cut::card)
                .thenComparingInt(Cut::step)
                .compare(this, other)
            > 0
        || (filmRun == other.filmRun && other.time >= 0 && time > other.time && card == other.card);
  }

  private Cut pastCards(List<FilmRun> filmRuns) {
    return new Cut(filmRun, step, cardsBefore(filmRuns.get(filmRun).cards(), card, step + 1), time);
  }

  /**
   * How many cards begin before a step, looking from one of them on until the run goes back in
   * time. A step is never on a slide, so only those that open the run are counted for their own
   * sake.
   */
  private static int cardsBefore(List<Card> cards, int from, int step) {
    int count = from;
    int latest = 0;
    for (int index = from; index < cards.size(); index++) {
      Card card = cards.get(index);
      if (!card.isSlide() && (card.step() >= step || card.step() < latest)) {
        return count == 0 ? index : count;
      }
      count = card.isSlide() ? count : index + 1;
      latest = card.step();
    }
    return count;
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
            filmRuns,
            chapter.filmRun,
            chapter.card,
            Anchor.counted(filmRuns.get(chapter.filmRun).run().trace(), chapter.step)
                + " > "
                + named.group(2),
            finder);
  }

  private static Cut within(
      List<FilmRun> filmRuns,
      int filmRun,
      int card,
      String anchor,
      ToIntBiFunction<Trace, String> finder) {
    int step = finder.applyAsInt(filmRuns.get(filmRun).prepared().trace(), anchor);
    return new Cut(
        filmRun,
        step,
        cardsBefore(filmRuns.get(filmRun).cards(), card, step),
        Anchor.timeIn(anchor).orElse(-1));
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
    if (next == cards.size()) {
      return closingOf(filmRuns, start.filmRun);
    }
    Card card = cards.get(start.card);
    if (cards.get(next).follows(card)) {
      return new Cut(start.filmRun, cards.get(next).step(), next, cards.get(next).time());
    }
    return new Cut(
        start.filmRun,
        card.timing().pace().isReal() ? filmRuns.get(start.filmRun).lastStep() : card.step(),
        next);
  }

  /** Looks in each run in turn. If none has the anchor, the first says why. */
  private static Cut search(
      List<FilmRun> filmRuns, int from, String text, ToIntBiFunction<Trace, String> finder) {
    try {
      return within(filmRuns, from, 0, text, finder);
    } catch (StoryException missing) {
      if (from == filmRuns.size() - 1) {
        throw missing;
      }
      try {
        return search(filmRuns, from + 1, text, finder);
      } catch (StoryException missingLater) {
        throw missing;
      }
    }
  }
}
