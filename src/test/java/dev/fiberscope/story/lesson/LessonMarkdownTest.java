package dev.fiberscope.story.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.fiberscope.story.Language;
import dev.fiberscope.story.LessonRuns;
import dev.fiberscope.story.Panel;
import dev.fiberscope.story.anchor.Anchor;
import dev.fiberscope.story.block.Block;
import dev.fiberscope.story.block.Inline;
import dev.fiberscope.trace.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Markdown as people write it is read as they meant it, or refused with its line. */
class LessonMarkdownTest {
  private static final Path FOLDER =
      Path.of("src/test/resources/dev/fiberscope/story/lesson/markdown");
  private static final String ONE = "# T\n- format: 1\n- program: p.js\n## One\n- at: end\n";

  @Test
  void aCaptionKeepsLinesItemsAndRowsApart() {
    assertThat(read("blocks.md").chapters())
        .extracting(chapter -> caption(chapter, Language.EN))
        .containsExactly(
            "Look: `// first the timer` ↵ `setTimeout(f)` ↵ `const s = `ˋ`a${b}`ˋ",
            "Order: (1) script (2) microtasks [• nested one • nested two] (3) timers — [diagram of"
                + " loop] See the spec. ~~old~~ 2*3*4 and __proto__ <kbd>Space</kbd><br>",
            "a | b ↵ 1 | 2 — Sub heading — Text under sub.",
            "Done. `a `ˋ`b`ˋ` c` -->  <b>x</b> & <");
  }

  @Test
  void blocksKeepTheirStructureAndLines() {
    List<Chapter> chapters = read("blocks.md").chapters();
    assertThat(chapters.getFirst().body().english().getLast())
        .isEqualTo(
            new Block.Code(
                12, "js", "// first the timer\nsetTimeout(f)\nconst s = `a${b}`", Set.of()));
    assertThat(chapters.get(1).body().english().getLast())
        .isInstanceOfSatisfying(
            Block.Paragraph.class,
            paragraph ->
                assertThat(paragraph.spans())
                    .startsWith(new Inline.Image("diagram of loop", "loop.png")));
    assertThat(chapters.get(2).body().english().getFirst())
        .isInstanceOfSatisfying(Block.Table.class, table -> assertThat(table.rows()).hasSize(2));
    assertThat(parse(ONE + "\n**a**").chapters().getFirst().body().english())
        .containsExactly(new Block.Paragraph(7, List.of(new Inline.Plain("a", true, false))));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "- **panels:** console",
        "- **Panels**: `console`",
        "- __panels:__ console",
        "- `panels`: console",
        "- **panels: console**",
        "  - panels: console",
        "  panels: console",
        "\nWords.\n\n* panels: console"
      })
  void aFieldIsAFieldHoweverItIsSet(String field) {
    Chapter chapter = parse(ONE + field).chapters().getFirst();
    assertThat(chapter.panels()).containsExactly(Panel.CONSOLE);
    assertThat(chapter.text().english()).doesNotContain("console");
  }

  @Test
  void aBulletWithAColonIsProse() {
    assertThat(caption(read("bullets.md").chapters().getFirst(), Language.EN))
        .isEqualTo("Two queues: • microtasks: run first • timers: run later");
    assertThat(
            caption(
                parse(ONE + "\n- timers: later\n- **Answer:** 42").chapters().getFirst(),
                Language.EN))
        .isEqualTo("• timers: later • Answer: 42");
  }

  @Test
  void codeAndUntranslatedListsBelongToBothLanguages() {
    Chapter chapter =
        parse(ONE + "\nSee\nko: 보세요\n\n```\nf()\n```\n\n1. a\n\n* b\n  ko: 나")
            .chapters()
            .getFirst();
    assertThat(caption(chapter, Language.EN)).isEqualTo("See `f()` (1) a — • b");
    assertThat(caption(chapter, Language.KO)).isEqualTo("보세요 `f()` (1) a — • 나");
  }

  @Test
  void frontMatterGivesOnlyWhatTheTitleDoesNot() {
    assertThat(read("front.md").title().english()).isEqualTo("Puzzle");
    Lesson lesson =
        parse(
            "---\ntitle: \"Mine\"\nformat: 1\nprogram: p.js\ntags:\n  - a\n---\n## One\n- at: end");
    assertThat(lesson.title().english()).isEqualTo("Mine");
    assertThat(lesson.chapters()).singleElement().returns(8, chapter -> chapter.place().line());
  }

  @Test
  void aHeadingNeedsNoSpace() {
    assertThat(parse(ONE.replace("# T", "#T") + "##Two\n- at: end\n\n#2 yields").chapters())
        .extracting(chapter -> chapter.title().english(), chapter -> chapter.text().english())
        .containsExactly(tuple("One", ""), tuple("Two", "#2 yields"));
    assertThatThrownBy(() -> read("bold.md"))
        .hasMessageStartingWith("bold.md:12: This chapter does not say where");
  }

  @Test
  void whatWouldSwallowAChapterIsRefused() {
    assertThatThrownBy(() -> read("unclosed.md"))
        .hasMessageStartingWith("unclosed.md:12: The code block");
    assertThatThrownBy(() -> parse(ONE + "```js\nf()\n## Two\n- at: end\n```js\ng()\n```"))
        .hasMessageStartingWith("a.md:6: The code block");
    assertThatThrownBy(() -> parse(ONE + "<!-- later\n\n## Two\n- at: end"))
        .hasMessageStartingWith("a.md:6: The HTML");
    assertThat(
            parse(ONE + "<!--\n## Two\n- at: end\n-->\n```md\n## Two\n- at: end\n```").chapters())
        .hasSize(1);
  }

  @Test
  void aMisspeltKeyIsRefusedEvenByItself() {
    assertThatThrownBy(() -> parse(ONE + "\nWords.\n\n- pnaels: console"))
        .hasMessageStartingWith("a.md:9: \"pnaels\" is not a key");
  }

  @Test
  void aChapterAddedAfterAQuestionDoesNotAnswerIt() throws IOException {
    assertThat(parse(withChapterAtPromise("question.md")).chapters())
        .extracting(chapter -> chapter.title().english(), chapter -> chapter.answers() != null)
        .containsExactly(tuple("Predict", false), tuple("New", false), tuple("The answer", true));
  }

  @Test
  void aChapterIsNotAddedIntoAnOpenFence() {
    assertThatThrownBy(() -> withChapterAtPromise("no-chapters.md"))
        .hasMessageStartingWith("no-chapters.md:8: The code block");
  }

  private static String withChapterAtPromise(String name) throws IOException {
    Trace trace = LessonRuns.of(read(name).spec()).trace();
    var sketch =
        new ChapterWriter.Sketch(
            "New", "", "p.js", Map.of(), Anchor.find(trace, "log promise"), List.of());
    return ChapterWriter.add(
        Files.readString(FOLDER.resolve(name)), FOLDER.resolve(name), trace, sketch);
  }

  private static String caption(Chapter chapter, Language language) {
    return chapter.text().in(language).replace('\u00A0', ' ');
  }

  private static Lesson read(String name) {
    return Lesson.read(FOLDER.resolve(name));
  }

  private static Lesson parse(String markdown) {
    return Lesson.parse(markdown, FOLDER.resolve("a.md"));
  }
}
