package dev.fiberscope.runs.recording;

import dev.fiberscope.simulation.Setting;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.lesson.Chapter;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * One chapter as it was given. Its fields and those of its samples are the stored format.
 *
 * @param number the chapter's place among the talk's {@code chapters}, from 1
 * @param title in English; {@code namesakes} earlier chapters have the same one
 */
public record Performance(
    int format,
    String title,
    int namesakes,
    int number,
    int chapters,
    double seconds,
    List<Edit> edits,
    List<Sample> samples) {
  /** The version of the format that is written, and the newest that can be read. */
  public static final int FORMAT = 1;

  /**
   * A program as it was edited on stage, with the texts of its imports and the settings that were
   * chosen.
   */
  public record Edit(String text, Map<String, String> imports, Map<String, String> settings) {}

  /** Of the chapter at an index of a talk. */
  public static Performance of(
      List<Chapter> talk, int index, double seconds, List<Edit> edits, List<Sample> samples) {
    String title = titleOf(talk.get(index));
    return new Performance(
        FORMAT,
        title,
        (int) talk.stream().limit(index).filter(chapter -> titleOf(chapter).equals(title)).count(),
        index + 1,
        talk.size(),
        seconds,
        List.copyOf(edits),
        List.copyOf(samples));
  }

  /** Where its chapter is now, if a chapter still has its title. */
  OptionalInt indexIn(List<Chapter> talk) {
    return IntStream.range(0, talk.size())
        .filter(index -> titleOf(talk.get(index)).equals(title))
        .skip(namesakes)
        .findFirst();
  }

  /** Whether all that it names exists, since it may have been edited or be a stranger's. */
  boolean isSound() {
    return seconds > 0
        && seconds <= Recording.LONGEST_SECONDS
        && namesakes >= 0
        && number >= 1
        && number <= chapters
        && !samples.isEmpty()
        && samples.stream().allMatch(sample -> sample.edit() < edits.size() && sample.isInRange())
        && edits.stream()
            .flatMap(edit -> edit.settings().entrySet().stream())
            .allMatch(
                setting ->
                    Setting.withId(setting.getKey())
                        .filter(known -> known.accepts(setting.getValue()))
                        .isPresent());
  }

  private static String titleOf(Chapter chapter) {
    return chapter.title().in(Language.EN);
  }
}
