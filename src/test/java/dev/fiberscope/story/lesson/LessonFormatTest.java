package dev.fiberscope.story.lesson;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.fiberscope.story.Card;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.LessonRuns;
import dev.fiberscope.story.Panel;
import dev.fiberscope.story.StoryException;
import dev.fiberscope.trace.Trace;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LessonFormatTest {
  /** Files as version 1 of the format wrote them. They must always open, so never edit them. */
  static final Path FORMAT_1 =
      Path.of("src/test/resources/dev/fiberscope/story/lesson/format-1").toAbsolutePath();

  static final Path CHORES = FORMAT_1.resolve("chores.md");
  private static final String HEAD = "# T\n- format: 1\n- program: hello.js\n";

  @TempDir private Path temporary = Path.of("");
  private Path folder = Path.of("");

  @BeforeEach
  void makeALessonFolderBesideAPrivateFile() throws IOException {
    folder = Files.createDirectory(temporary.resolve("내 레슨"));
    Files.writeString(folder.resolve("hello.js"), "console.log('hello');");
    Files.writeString(temporary.resolve("private.js"), "");
    Files.writeString(temporary.resolve("private.md"), "# Private\n");
  }

  @Test
  void readsEveryPartOfFormat1() {
    Lesson lesson = Lesson.read(CHORES);
    assertThat(lesson.id()).isEqualTo("chores");
    assertThat(lesson.title()).isEqualTo(new Text("Chores", "집안일"));
    assertThat(lesson.summary().english()).isEqualTo("A task in two parts.");
    assertThat(lesson.chapters().getFirst().notes().in(Language.KO)).isEqualTo("손을 들 때까지 기다리세요.");
    assertThat(lesson.runs())
        .extracting(
            lessonRun -> lessonRun.spec().program().name(),
            lessonRun -> lessonRun.chapters().size())
        .containsExactly(tuple("chores.js", 2), tuple("chores.js", 1), tuple("hello.js", 1));
    LessonRun compared = lesson.runs().get(1);
    assertThat(compared.spec().settings()).isEqualTo(Map.of("cpu", "free", "react", "18.3"));
    assertThat(requireNonNull(compared.versus()).settings())
        .isEqualTo(Map.of("cpu", "free", "react", "19.3"));
  }

  @Test
  void cardsAskTheQuestionAndThenAnswerIt() {
    LessonRun lessonRun = Lesson.read(CHORES).runs().getFirst();
    Trace trace = LessonRuns.of(lessonRun.spec()).trace();
    assertThat(lessonRun.cards(trace, Language.EN))
        .extracting(card -> card.caption().spoken(), Card::panels, Card::asks)
        .containsExactly(
            tuple(
                "What does `wash` print? (A) `wash, dry` · (B) Nothing",
                List.of(Panel.PROGRAM, Panel.TASK_QUEUE),
                true),
            tuple(
                "Answer: (A) `wash, dry`. It returns <b>dry</b>.", List.of(Panel.TIMELINE), false));
    assertThat(lessonRun.cards(trace, Language.KO).getLast().text())
        .isEqualTo("정답: (A) `wash, dry`. It returns <b>dry</b>.");
  }

  @ParameterizedTest
  @CsvSource({
    "count run #1, 2",
    "count cancel, 0",
    "count yield > log, 1",
    "time log dry, 6 ms",
    "text yield > log, dry",
    "logs yield, dry",
    "first done | yield, whichever"
  })
  void theRunDecidesTheAnswer(String measure, String value) {
    Trace trace = LessonRuns.of(Lesson.read(CHORES).spec()).trace();
    var question = new Question(List.of(new Text("no", ""), new Text(value, "")), 0, measure);
    assertThat(question.answerIn(trace)).isOne();
  }

  @Test
  void aLaterChapterCanClaimTheAnswer() {
    String asked = HEAD + "## Q\n- at: start\n- measure: logs\n- [x] hello\n- [ ] bye\n";
    assertThat(parse(asked + "## A\n- at: line\n## B\n- at: log\n- answer: here").chapters())
        .extracting(chapter -> chapter.answers() != null)
        .containsExactly(false, false, true);
  }

  @Test
  void aTalkIsItsLessonsInOrderAndThenItsOwnChapters() {
    assertThat(Lesson.read(FORMAT_1.resolve("talk.md")).runs())
        .extracting(lessonRun -> lessonRun.spec().program().name())
        .containsExactly("chores.js", "chores.js", "hello.js", "min-heap.js", "hello.js");
  }

  static Stream<UnaryOperator<String>> habits() {
    return Stream.of(
        text -> "\uFEFF" + text.replace("\n", "\r\n"),
        text -> text.replace("\n", "\r"),
        text -> text.replace(": ", ":\u00A0"),
        text -> text.replace(": ", ":\t"),
        text -> text.replace("\n", "  \n"),
        text -> text.replace("\n- ", "\n* "),
        text -> text.replace("- at:", "- At :").replace("[x]", "[X]"),
        text -> text.replace("run #1", "`run #1`"),
        text -> Normalizer.normalize(text, Normalizer.Form.NFD),
        text -> text + "\n<!-- to do -->\n");
  }

  @ParameterizedTest
  @MethodSource("habits")
  void readsTheSameHoweverItWasSaved(UnaryOperator<String> habit) throws IOException {
    assertThat(Lesson.parse(habit.apply(Files.readString(CHORES)), CHORES))
        .isEqualTo(Lesson.read(CHORES));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "'' | a.md:1: A lesson starts with its title",
        "# T/words | a.md:1: This is not a lesson yet",
        "# T/- format: 9/- future: yes | a.md:2: This lesson is in format \"9\"",
        "# T/- format: 1 | a.md:1: No program is named",
        "# T/- format: 1/- program: gone.js | a.md:3: There is no file \"gone.js\"",
        "# T/- format: 1/- program: notes.txt | a.md:3: \"notes.txt\" is not a program",
        "# T/- format: 1/- lesson: min-hepa | a.md:3: The course has no lesson \"min-hepa\"",
        "*# Again | a.md:4: A lesson has one title",
        "*## C | a.md:4: This chapter does not say where it stops",
        "*## C/- at: | a.md:5: \"at\" has no value",
        "*## C/- at: end/- at: start | a.md:6: \"at\" is given twice",
        "*## C/- at: end/- pannels: loop | a.md:6: \"pannels\" is not a key",
        "*## C/- at: end/- panels: loop, heap | a.md:6: There is no panel \"heap\"",
        "*## C/- at: end/- settings: fast | a.md:6: \"fast\" is not a setting",
        "*## C/- at: end/- [ ] a/- [ ] b | a.md:4: A question needs 2 to 6 choices",
        "*## C/- at: end/- [x] a/- [ ] b | a.md:4: A question needs a \"- measure:\" line",
        "*## C/- at: end/- measure: first log/- [x] a/- [ ] b | a.md:6: \"first\" needs an anchor",
        "*## C/- at: end/- measure: logs/- [x] a/- [ ] b | a.md:4: A question needs a chapter after"
      })
  void aFaultNamesItsLine(String lines, String message) {
    assertThatThrownBy(() -> parse(lines.replace("/", "\n").replace("*", HEAD)))
        .isInstanceOf(StoryException.class)
        .hasMessageStartingWith(message);
  }

  @Test
  void aMissingAnchorNamesItsChapter() {
    LessonRun lost = parse(HEAD + "## A\n- at: yield").runs().getFirst();
    Trace trace = LessonRuns.of(lost.spec()).trace();

    assertThatThrownBy(() -> lost.cards(trace, Language.EN))
        .hasMessage("a.md:4: \"yield\" never happens in this run.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "program: ../private.js",
        "program: ../absent.js",
        "program: sub\\..\\..\\private.js",
        "program: TEMPORARY/private.js",
        "lesson: ../private.md",
        "program: hello.js\n## C\n- at: end\n- compare: ../private.js"
      })
  void noNameLeadsOutOfTheFolder(String field) {
    String markdown = "# T\n- format: 1\n- " + field.replace("TEMPORARY", temporary.toString());
    assertThatThrownBy(() -> parse(markdown))
        .hasMessageContaining("is outside the lesson’s folder");
  }

  @Test
  void noLinkLeadsOutOfTheFolder() {
    try {
      Files.createSymbolicLink(folder.resolve("up"), temporary);
    } catch (IOException refused) {
      abort("This account may not make links.");
    }
    assertThatThrownBy(() -> parse("# T\n- format: 1\n- program: up/private.js"))
        .hasMessageContaining("is outside the lesson’s folder");
  }

  @Test
  void refusesWhatItCannotRead() throws IOException {
    Path file = folder.resolve("a.md");
    Files.writeString(file, "# T\n- format: 1\n- lesson: a.md");
    assertThatThrownBy(() -> Lesson.read(file)).hasMessageContaining("but not another talk");
    Files.writeString(file, HEAD, StandardCharsets.UTF_16);
    assertThatThrownBy(() -> Lesson.read(file)).hasMessageContaining("is not UTF-8");
    Files.writeString(file, HEAD + "word ".repeat(200_000));
    assertThatThrownBy(() -> Lesson.read(file)).hasMessageContaining("is larger than");
  }

  @Test
  void aMessageCarriesNoEscapeSequence() {
    assertThatThrownBy(() -> parse("# T\n- format: 1\n- program: \u001b[2J.js"))
        .hasMessage("a.md:3: There is no file \" [2J.js\".");
  }

  private Lesson parse(String markdown) {
    return Lesson.parse(markdown, folder.resolve("a.md"));
  }
}
