package dev.fiberscope.story.lesson;

import static dev.fiberscope.story.lesson.LessonFormatTest.CHORES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.story.LessonRuns;
import dev.fiberscope.story.Panel;
import dev.fiberscope.story.anchor.Anchor;
import dev.fiberscope.story.lesson.ChapterWriter.Sketch;
import dev.fiberscope.trace.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChapterWriterTest {
  private static final Trace TRACE = LessonRuns.of(Lesson.read(CHORES).spec()).trace();
  private static final String EMPTY = ChapterWriter.newLesson("Mine", "chores.js");

  @Test
  void chaptersStandInTheOrderOfTheirSteps() {
    String markdown = EMPTY;
    for (String anchor : List.of("yield", "end", "run", "run @2")) {
      markdown = add(markdown, anchor, "", Anchor.find(TRACE, anchor));
    }
    assertThat(markdown)
        .isEqualTo(
            """
            # Mine

            - format: 2
            - program: chores.js

            ## run

            - at: run #1
            - panels: stack, timeline

            ## yield

            - at: yield #1
            - panels: stack, timeline

            ## run @2

            - at: run #1 @2
            - panels: stack, timeline

            ## end

            - at: end
            - panels: stack, timeline
            """);
  }

  @Test
  void keepsTheRestOfTheFileAsItWas() throws IOException {
    String before = Files.readString(CHORES);
    String chapter = "## New\n\n- at: done #1\n- panels: stack, timeline\n\nWords.\n\n";
    String after = before.replace("## Two versions", chapter + "## Two versions");
    assertThat(add(before.replace("\n", "\r\n"), "New", "Words.", Anchor.find(TRACE, "done")))
        .isEqualTo(after.replace("\n", "\r\n"));
  }

  @Test
  void namesAnotherProgramAndItsSettings() {
    var sketch = new Sketch("A", "", "hello.js", Map.of("react", "18.3"), 0, List.of());
    RunSpec spec = Lesson.parse(ChapterWriter.add(EMPTY, CHORES, TRACE, sketch), CHORES).spec();
    assertThat(spec.program().name()).isEqualTo("hello.js");
    assertThat(spec.settings()).isEqualTo(Map.of("react", "18.3"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "- program: hello.js", "## Another", "> note", "1. first",
            "a *b* _c_ [d](e) <f> &amp; \\ #",
        "use `a * b_c`", "---", "~~~", "<!-- hidden", "한글 제목"
      })
  void textStaysText(String text) {
    assertThat(Lesson.parse(add(EMPTY, text, text, 3), CHORES).chapters())
        .singleElement()
        .extracting(chapter -> chapter.title().english(), chapter -> chapter.text().english())
        .containsExactly(text, text);
  }

  private static String add(String markdown, String title, String text, int step) {
    var sketch =
        new Sketch(title, text, "chores.js", Map.of(), step, List.of(Panel.STACK, Panel.TIMELINE));
    return ChapterWriter.add(markdown, CHORES, TRACE, sketch);
  }
}
