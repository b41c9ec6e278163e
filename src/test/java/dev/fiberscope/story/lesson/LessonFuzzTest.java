package dev.fiberscope.story.lesson;

import static dev.fiberscope.story.lesson.LessonFormatTest.CHORES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.story.Language;
import dev.fiberscope.story.LessonRuns;
import dev.fiberscope.story.StoryException;
import dev.fiberscope.trace.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever is done to a lesson, it either plays or gets a message that names a line. */
class LessonFuzzTest {
  private static final List<String> SCRAPS =
      List.of(
          "\n",
          "\n\n",
          "\n# ",
          "\n## ",
          "\n- ",
          "\n> ",
          "\n```",
          "\n    ",
          "\n===\n",
          "\nko:",
          "\n- [x] ",
          "\n- at: ",
          "\n- measure: first ",
          "\n- lesson: ",
          "\n- compare: ",
          "`",
          "*",
          "[",
          "](",
          "<",
          "&#0;",
          "\\",
          ":",
          ",",
          " | ",
          " > ",
          " @0",
          " @99999999999",
          " +999999999",
          "1e9",
          "../",
          "\0",
          "\r",
          "\t",
          "\u2028",
          "\uD83D",
          "한",
          "{0}",
          "$1",
          "%s");

  @Test
  void aDamagedLessonPlaysOrIsRefused() throws IOException {
    String sound = Files.readString(CHORES);
    Trace trace = LessonRuns.of(Lesson.read(CHORES).spec()).trace();
    var random = new Random(1);
    int played = 0;
    for (int round = 0; round < 4000; round++) {
      var text = new StringBuilder(sound);
      for (int edits = random.nextInt(1, 5); edits > 0; edits--) {
        int at = random.nextInt(text.length());
        text.replace(
            at,
            at + random.nextInt(3) * random.nextInt(8),
            SCRAPS.get(random.nextInt(SCRAPS.size())));
      }
      played += plays(text.toString(), trace) ? 1 : 0;
    }
    assertThat(played).isBetween(200, 3800);
  }

  @ParameterizedTest
  @ValueSource(strings = {"> ", "- ", "*a ", "![", "**a", "`"})
  void deepNestingIsOnlyText(String opener) throws IOException {
    String nested = opener.repeat(20_000) + "x" + "](y) a* a**".repeat(20_000);
    assertThat(Lesson.parse(Files.readString(CHORES) + "\n" + nested, CHORES).chapters())
        .hasSize(4);
  }

  private static boolean plays(String markdown, Trace trace) {
    try {
      Lesson.parse(markdown, CHORES).runs().getFirst().cards(trace, Language.KO);
      return true;
    } catch (StoryException fault) {
      assertThat(fault.message(Language.KO)).as(markdown).matches("chores\\.md:\\d+: \\P{Cc}+");
      return false;
    }
  }
}
