package dev.fiberscope;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BundlesTest {
  private static final Pattern ARGUMENT = Pattern.compile("\\{\\d+}");

  static List<Path> koreanBundles() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/main/resources"))) {
      return files.filter(file -> file.toString().endsWith("_ko.properties")).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("koreanBundles")
  void koreanHasEveryKeyAndUsesNoArgumentThatEnglishLacks(Path koreanFile) throws IOException {
    Path named = Path.of(koreanFile.toString().replace("_ko.", "_en."));
    Properties english =
        load(Files.exists(named) ? named : Path.of(koreanFile.toString().replace("_ko.", ".")));
    Properties korean = load(koreanFile);
    assertThat(korean.keySet()).containsExactlyInAnyOrderElementsOf(english.keySet());
    for (String key : english.stringPropertyNames()) {
      assertThat(arguments(korean.getProperty(key)))
          .as(key)
          .isSubsetOf(arguments(english.getProperty(key)));
    }
  }

  private static List<String> arguments(String text) {
    return ARGUMENT.matcher(text).results().map(MatchResult::group).toList();
  }

  private static Properties load(Path file) throws IOException {
    try (Reader reader = Files.newBufferedReader(file)) {
      // A merge can leave a key twice, and the later one would win unseen.
      var properties =
          new Properties() {
            @Override
            public synchronized Object put(Object key, Object value) {
              assertThat(containsKey(key)).as("%s has %s twice", file, key).isFalse();
              return super.put(key, value);
            }
          };
      properties.load(reader);
      return properties;
    }
  }
}
