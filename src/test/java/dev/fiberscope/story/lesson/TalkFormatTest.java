package dev.fiberscope.story.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.fiberscope.export.Talks;
import dev.fiberscope.story.Card;
import dev.fiberscope.story.Highlights;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.Pace;
import dev.fiberscope.story.Thing;
import dev.fiberscope.story.Timing;
import dev.fiberscope.story.block.Block;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TalkFormatTest {
  @TempDir Path folder;

  @Test
  void aChapterWithNoAnchorIsASlideOnTheRunBeforeIt() throws IOException {
    Files.writeString(folder.resolve("q.js"), "");
    Lesson lesson = read("## A\n## B\n- at: end\n- program: q.js\n## C\n## D\n- at: end\n");

    assertThat(lesson.runs())
        .extracting(run -> run.spec().program().name(), run -> run.chapters().size())
        .containsExactly(tuple("q.js", 3), tuple("p.js", 1));
    assertThat(lesson.chapters())
        .extracting(Chapter::isSlide)
        .containsExactly(true, false, true, false);
  }

  @Test
  void slidesNeedNoProgram() {
    assertThat(
            Lesson.parse("---\ntitle: T\nformat: 2\n---\n## A\nWords", folder.resolve("t.md"))
                .chapters())
        .hasSize(1);
  }

  @Test
  void aSlideKeepsItsQuotationsAndBulletsAndHidesItsNotes() {
    Chapter slide =
        read("""
        ## A
        - Pace: slow
        - [x] done

        > Said once

        > **Notes:** Breathe.
        > ko: 숨 쉬기.
        """)
            .chapters()
            .getFirst();

    assertThat(slide.body().english())
        .hasExactlyElementsOfTypes(Block.Items.class, Block.Quotation.class);
    assertThat(slide.text().english())
        .contains("Pace: slow", "done", "Said once")
        .doesNotContain("Breathe");
    assertThat(slide.notes()).isEqualTo(new Text("Breathe.", "숨 쉬기."));
  }

  @Test
  void theNewKeysAreStillProseInFormat1() {
    Path file =
        new Talks(folder)
            .writeWhole(
                """
                # T
                - format: 1
                - program: p.js
                ## A
                - at: end

                - hold: the door
                - focus: well

                > Notes: mine
                """);

    assertThat(Lesson.read(file).chapters().getFirst())
        .returns("•\u00A0hold: the door •\u00A0focus: well", chapter -> chapter.text().english())
        .returns("Notes: mine", chapter -> chapter.notes().english());
    assertThatThrownBy(
            () ->
                Lesson.parse(
                    "# T\n- format: 1\n- program: p.js\n## A\n- at: end\n- hold: 2s", file))
        .hasMessage("t.md:6: \"hold\" needs \"- format: 2\" under the title.");
  }

  @Test
  void aTableMayHaveItsKorean() {
    Text text = read("## A\n\n|a|\n|-|\n\nko:\n\n|가|\n|-|").chapters().getFirst().text();

    assertThat(text).isEqualTo(new Text("a", "가"));
  }

  @Test
  void theAnswerWaitsForAChapterWithNoSlide() {
    assertThat(
            read("## Q\n- at: start\n- measure: logs\n- [x] a\n- [ ] b\n## S\n## A\n- at: end")
                .chapters())
        .extracting(chapter -> chapter.answers() != null)
        .containsExactly(false, false, true);
  }

  @ParameterizedTest
  @CsvSource({"12s, 12", "1.5 s, 1.5", "500ms, 0.5", "2min, 120", "1:30, 90", "7, 7"})
  void readsALength(String text, double seconds) {
    assertThat(read("## A\n- hold: " + text).chapters().getFirst().directions().timing().seconds())
        .isEqualTo(seconds);
  }

  @ParameterizedTest
  @CsvSource({
    "real, 1",
    "real/4, 0.25",
    "Real 1/10, 0.1",
    "0.5, 0.5",
    "0.25x, 0.25",
    "20%, 0.2",
    "steps, 0"
  })
  void readsAPace(String text, double share) {
    assertThat(Pace.parse(text).share()).isEqualTo(share);
  }

  @Test
  void aCalloutAndAVoiceMayHaveTheirKorean() throws IOException {
    var talks = new Talks(folder);
    talks.beep("en.wav", 1);
    Path korean = talks.beep("한국어 1.wav", 1);

    Card card =
        talks
            .run(
                """
                ## A
                - at: yield
                - callout: task slow: Waits
                  ko: 대기
                - audio: en.wav
                  ko: 한국어 1.wav

                Text
                """,
                Language.KO)
            .cards()
            .getFirst();

    assertThat(card.highlights().callouts())
        .extracting(Highlights.Pointer::thing, Highlights.Pointer::text)
        .containsExactly(tuple(new Thing.Step(Talks.step("schedule #1")), "대기"));
    assertThat(card.timing().audio()).extracting(Timing.Audio::file).isEqualTo(korean);
    assertThat(card.text()).isEqualTo("Text");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "3, 8-9 | 3 8 9",
        "freeze | 9",
        "\"3, function\" .. \"});\" | 4 5 6 7",
        "`let slices`, `two` | 3 10"
      })
  void findsLinesByNumberOrByText(String list, String numbers) {
    assertThat(
            new Talks(folder)
                .run("## A\n- at: end\n- lines: " + list, Language.EN)
                .cards()
                .getFirst()
                .highlights()
                .lines()
                .numbers())
        .map(String::valueOf)
        .containsExactlyInAnyOrder(numbers.split(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "- panels: page | t.md:5: This chapter does not say where it stops",
        "- hold: soon | t.md:6: \"soon\" is not a length",
        "- hold: 0s | t.md:6: \"0s\" is not a length",
        "- at: end~- pace: real/0 | t.md:7: \"real/0\" is not a pace",
        "- at: end~- reveal: items | t.md:7: Only a slide",
        "- at: end~- callout: stack | t.md:7: A callout is a thing and its words",
        "- at: end~- callout: fiber Row: x | t.md:7: This run has no \"fiber Row\"",
        "- at: end~- zoom: slice 9 | t.md:7: This run has no \"slice 9\"",
        "- at: end~- lines: 99 | t.md:7: No file of this run has the lines 99",
        "- audio: gone.wav | t.md:6: There is no file \"gone.wav\"",
        "- audio: p.js | t.md:6: \"p.js\" is not an audio file",
        "- audio: ../a.wav | t.md:6: \"../a.wav\" is outside",
        "x~~![a](gone.png) | t.md:8: There is no file \"gone.png\"",
        "![a](p.js) | t.md:6: \"p.js\" is not a PNG, JPEG, GIF",
        "![a](cut.png) | t.md:6: \"cut.png\" is not a PNG, JPEG, GIF",
        "![a](..%2Fa.png) | t.md:6: \"../a.png\" is outside",
        "![a](https://example.com/a.png) | t.md:6: \"https://example.com/a.png\" is outside"
      })
  void aFaultNamesItsLine(String lines, String message) throws IOException {
    var talks = new Talks(folder);
    talks.image("cut.png", 300, 300);
    Files.write(
        folder.resolve("cut.png"),
        Arrays.copyOf(Files.readAllBytes(folder.resolve("cut.png")), 60));

    assertThatThrownBy(() -> talks.run("## A\n" + lines.replace("~", "\n"), Language.EN))
        .hasMessageStartingWith(message);
  }

  @Test
  void movingAChapterTakesAllItsLinesAlong() {
    String one = "## One\nko: 하나\n\n```md\n## Not one\n```\n";

    assertThat(ChapterOrder.move(Talks.HEAD + one + "\n## Two\n- at: end", 0, 1))
        .isEqualTo(new ChapterOrder.Moved(Talks.HEAD + "## Two\n- at: end\n\n" + one, 8));
  }

  private Lesson read(String chapters) {
    return Lesson.read(new Talks(folder).write(chapters));
  }
}
