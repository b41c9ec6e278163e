package dev.fiberscope.script.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.script.RunAbort;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever a project's configs say, an import is found inside it or gets a message. */
class DamagedConfigsTest {
  private static final List<String> NAMES =
      List.of("p", "p/a", "p/../a", "p/", "me", "me/a", "#a", "#", "@/a", "a", "./a", ".", "", "*");
  private static final List<String> KEYS =
      List.of(
          ".", "./a", "./*", "./*/*", "./a.js", "*", "@/*", "#a", "#*", "a", "p", "default",
          "import", "node", "browser", "path", "");
  private static final List<String> TEXTS =
      List.of(
          "./a.js",
          "./a.js",
          "a",
          "./*",
          "./*.js",
          "*",
          ".",
          "..",
          "../a.js",
          "../../../a.js",
          "../*",
          "/",
          "",
          "p",
          "#a",
          "tsconfig",
          "./\\u0000",
          "C:\\\\a",
          "./" + "n".repeat(300));

  @TempDir Path folder;
  private final Random random = new Random(1);

  @Test
  void anImportIsFoundInsideOrRefused() throws IOException {
    Path app = folder.toRealPath().resolve("app");
    Path library = Files.createDirectories(app.resolve("node_modules/p"));
    for (Path place : List.of(folder, app, library)) {
      Files.writeString(place.resolve("a.js"), "");
    }
    int found = 0;
    for (int round = 0; round < 1000; round++) {
      for (Path owner : List.of(app, library)) {
        Files.writeString(
            owner.resolve("package.json"),
            filled("{'name':'me','exports':?,'imports':?,'browser':?,'main':?}"));
      }
      Files.writeString(
          app.resolve("tsconfig.json"),
          filled("{'extends':?,'references':?,'compilerOptions':{'baseUrl':?,'paths':?}}"));
      var project = new Project(app, app);
      var resolver = new Resolver(project, random.nextBoolean(), "production");
      for (String name : NAMES) {
        var request =
            new Resolver.Request(name, random.nextBoolean() ? app : library, random.nextBoolean());
        try {
          Path file = resolver.resolve(request);
          if (file == null) {
            throw resolver.notFound(request);
          }
          assertThat(file.equals(Resolver.EMPTY) || file.startsWith(app)).as("%s", file).isTrue();
          found++;
        } catch (RunAbort refused) {
          assertThat(refused.key()).startsWith("import.");
        }
      }
    }
    assertThat(found).isGreaterThan(500);
  }

  private String filled(String json) {
    return Pattern.compile("\\?")
        .matcher(json.replace('\'', '"'))
        .replaceAll(_ -> Matcher.quoteReplacement(value()));
  }

  private String value() {
    return switch (random.nextInt(9)) {
      case 0, 1 -> "null";
      case 2 -> anyOf(List.of("false", "1", "[]", "{}"));
      case 3 -> "[" + value() + "," + value() + "]";
      case 4, 5 -> "{\"%s\":%s,\"%s\":%s}".formatted(anyOf(KEYS), value(), anyOf(KEYS), value());
      default -> "\"" + anyOf(TEXTS) + "\"";
    };
  }

  private String anyOf(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
