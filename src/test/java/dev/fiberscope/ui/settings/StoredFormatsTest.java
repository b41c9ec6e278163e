package dev.fiberscope.ui.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.story.Language;
import dev.fiberscope.ui.document.Drafts;
import dev.fiberscope.ui.draw.Theme;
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
  }

  @Test
  void readsTheDraftsOfVersion1() {
    try (var drafts = new Drafts(VERSION_1, _ -> {})) {
      assertThat(drafts.all())
          .containsExactly(
              new Drafts.Draft("1700000000000-a", "untitled:a", "let a;\n", "let a;\n  // 아직\n"));
    }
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
