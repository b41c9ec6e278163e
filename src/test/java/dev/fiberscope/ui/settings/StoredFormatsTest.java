package dev.fiberscope.ui.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.fiberscope.picture.draw.Theme;
import dev.fiberscope.story.Card;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.LessonRuns;
import dev.fiberscope.story.lesson.Lesson;
import dev.fiberscope.story.lesson.LessonRun;
import dev.fiberscope.story.pace.StepUnit;
import dev.fiberscope.ui.document.Drafts;
import dev.fiberscope.ui.playback.Playback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Version 1.0.0 wrote these files, but for the talk, which is typed by hand. Never edit them. */
class StoredFormatsTest {
  private static final UserFolder VERSION_1 =
      new UserFolder(Path.of("src/test/resources/stored/version-1"));
  private static final List<Theme> THEMES = List.of(Theme.values());

  @TempDir Path home;

  @Test
  void readsTheSettingsOfVersion1() {
    var preferences = new Preferences(VERSION_1);
    assertThat(preferences.oneOf("theme", THEMES, Theme.DARK).get()).isEqualTo(Theme.LIGHT);
    assertThat(preferences.oneOf("language", List.of(Language.values()), Language.EN).get())
        .isEqualTo(Language.KO);
    assertThat(preferences.oneOf("speed", Playback.SPEEDS, 1.0).get()).isEqualTo(1.5);
    assertThat(preferences.flag("reduced-motion", false).get()).isTrue();
    assertThat(preferences.lines("panels").get()).containsExactly("-stack", "+lanes");
    assertThat(preferences.numbers("gutters").get()).isEqualTo(Map.of("above-timeline", -0.125));
    assertThat(preferences.numbers("window").get())
        .isEqualTo(Map.of("width", 1000.0, "height", 1000.0));
    assertThat(preferences.oneOf("text-scale", Appearance.TEXT_SCALES, 1.0).get()).isEqualTo(1.15);
    assertThat(preferences.oneOf("step-unit", List.of(StepUnit.values()), StepUnit.EVENT).get())
        .isEqualTo(StepUnit.DISPLAY_FRAME);
    assertThat(preferences.flag("every-step", false).get()).isTrue();
    assertThat(preferences.flag("show-keys", false).get()).isTrue();
    assertThat(preferences.lines("recent").get()).hasSize(3).endsWith("/tmp/my-talk/puzzle.js");
  }

  @Test
  void readsTheDraftsOfVersion1() throws IOException {
    try (var drafts = new Drafts(VERSION_1, _ -> {})) {
      assertThat(drafts.all())
          .extracting(draft -> draft.text().lines().toList().getLast())
          .containsExactly(
              "\tconsole.log('untitled 😀');", "console.log('in the course');", "// 아직 = \\ #");
      assertThat(drafts.of("/tmp/my-talk/puzzle.js").orElseThrow().base())
          .isEqualTo(Files.readString(VERSION_1.path().resolve("talk/puzzle.js")));
    }
  }

  @Test
  void playsTheLessonAndTheTalkOfVersion1() {
    List<LessonRun> runs = Lesson.read(VERSION_1.path().resolve("talk/talk.md")).runs();
    assertThat(runs)
        .extracting(run -> run.spec().program().name())
        .containsExactly("puzzle.js", "microtasks.js");
    assertThat(runs.getFirst().cards(LessonRuns.of(runs.getFirst().spec()).trace(), Language.EN))
        .extracting(Card::title, Card::text, card -> card.panels().size())
        .containsExactly(
            tuple("0 ms 시점", "콘솔에 `promise`가 출력됩니다.", 4),
            tuple("At 0 ms", "The console prints `timer`.", 4));
  }

  @Test
  void keepsWhatALaterVersionStored() throws IOException {
    Path file =
        Files.writeString(
            home.resolve("settings.properties"), "version=2\nnovelty=yes\ntheme=sepia\n");
    var theme = new Preferences(new UserFolder(home)).oneOf("theme", THEMES, Theme.DARK);
    assertThat(theme.get()).isEqualTo(Theme.DARK);
    theme.set(Theme.LIGHT);
    assertThat(file).content().contains("version=2", "novelty=yes", "theme=light");
  }

  @Test
  void aDamagedFileGivesValuesThatAreSafe() throws IOException {
    var random = new Random(7);
    byte[] sound = Files.readAllBytes(VERSION_1.path().resolve("settings.properties"));
    for (int round = 0; round < 200; round++) {
      byte[] damaged = Arrays.copyOf(sound, 1 + random.nextInt(sound.length));
      damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
      Files.write(home.resolve("settings.properties"), damaged);
      var preferences = new Preferences(new UserFolder(home));
      assertThat(preferences.oneOf("speed", Playback.SPEEDS, 1.0).get()).isIn(Playback.SPEEDS);
      assertThat(preferences.numbers("gutters").get().values()).allMatch(Double::isFinite);
    }
  }
}
