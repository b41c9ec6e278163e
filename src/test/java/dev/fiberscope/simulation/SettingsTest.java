package dev.fiberscope.simulation;

import static dev.fiberscope.simulation.Runs.error;
import static dev.fiberscope.simulation.Runs.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.script.RunAbort;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.ResourceBundle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
  @Test
  void aFlagBeatsAHeaderWhichBeatsTheDefault() {
    Settings settings =
        resolve("// @react 18.3\n//@cpu: phone\n", Settings.NONE.with(Setting.CPU, "free"));

    assertThat(settings.get(Setting.CPU)).isEqualTo("free");
    assertThat(settings.get(Setting.REACT)).isEqualTo("18.3");
    assertThat(settings.get(Setting.SLICE)).isEqualTo("5");
  }

  @Test
  void aHeaderCanLowerALimitButNotRaiseIt() {
    Settings settings = resolve("// @max-steps 500\n// @max-seconds 9999", Settings.NONE);

    assertThat(settings.whole(Setting.MAX_STEPS)).isEqualTo(500);
    assertThat(settings.get(Setting.MAX_SECONDS)).isEqualTo(Setting.MAX_SECONDS.defaultValue());
  }

  @Test
  void onlyReactsOwnSlicingIsRealistic() {
    assertThat(resolve("// @slice 5.0\n// @transport setTimeout", Settings.NONE).isRealistic())
        .isTrue();
    assertThat(resolve("// @slice 2", Settings.NONE).isRealistic()).isFalse();
    assertThat(resolve("// @slicing off", Settings.NONE).isRealistic()).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " is ",
      quoteCharacter = '~',
      textBlock =
          """
          setTimeout(f) is browser
          process.nextTick(f) is node
          setImmediate(f) is node
          const fs = require('fs') is node
          import { setTimeout } from 'node:timers/promises' is node
          require('scheduler') is browser
          setImmediate(() => `<b>${1}</b>`) is node
          f() // as process.nextTick(f) would is browser
          console.log('setImmediate', 'fs', `process.exit()`) is browser
          if (process.env.NODE_ENV) job.process.start() is browser
          document.title = typeof setImmediate is browser
          // @transport setImmediate is node
          """)
  void theHostFollowsFromWhatTheProgramUses(String program, String host) {
    Settings settings = resolve(program, Settings.NONE);

    assertThat(settings.get(Setting.HOST)).isEqualTo(host);
    assertThat(settings.get(Setting.TRANSPORT))
        .isEqualTo(host.equals("node") ? "setImmediate" : "MessageChannel");
  }

  @Test
  void aMisspeltSettingIsNamedWithItsLine() {
    assertThat(error(run("a.js", "\n// @raect 18.3\nf()")))
        .isEqualTo("a.js:2:4: @raect is not a setting. Did you mean @react?");
    assertThat(error(run("a.js", "// @Host node\nf()"))).endsWith("Did you mean @host?");
    assertThat(error(run("a.js", "// @version 18.3\nf()"))).endsWith("Did you mean @react?");
    assertThat(error(run("a.js", "// @react 17\nf()")))
        .isEqualTo("a.js:1:11: @react cannot be \"17\". It takes 18.3 | 19.0-rc | 19.3.");
    assertThat(error(run("a.js", "// @host browser\n// @transport setImmediate\nf()")))
        .isEqualTo("a.js:2:4: The setImmediate transport does not exist on the browser host.");
  }

  @Test
  void otherToolsTagsAreLeftAlone() {
    String tags =
        """
        // @ts-ignore
        // @flow
        // @jest-environment node
        // @since 19.3
        // @param x
        // @refresh reset
        // @react-three/fiber
        """;

    assertThat(resolve(tags, Settings.NONE)).isEqualTo(resolve("", Settings.NONE));
  }

  @Test
  void anyHeaderGivesSettingsOrAMessageOnOneOfItsLines() {
    List<String> pieces =
        List.of(
            "// @",
            "// @",
            "<!-- @",
            "-->",
            "\n",
            "\n",
            "\r\n",
            " ",
            " ",
            "\t",
            "\u00a0",
            "\ufeff",
            ":",
            "=",
            "react",
            "host",
            "slice",
            "max-steps",
            "horizon",
            "transport",
            "node",
            "18.3",
            "setImmediate",
            "0",
            "5",
            "1e400",
            "-1",
            "NaN",
            "99999999999999",
            "%s",
            "$1",
            "\\",
            "한",
            "\ud83d",
            "```");
    var random = new Random(11);
    int refused = 0;
    for (int round = 0; round < 5_000; round++) {
      var text = new StringBuilder("// @");
      random.ints(random.nextInt(14), 0, pieces.size()).mapToObj(pieces::get).forEach(text::append);
      try {
        assertThat(resolve(text.toString(), Settings.NONE).number(Setting.SLICE))
            .isPositive()
            .isFinite();
      } catch (RunAbort stop) {
        RunError error = RunError.of(stop, stop.position());
        assertThat(error.line()).isBetween(1, (int) text.toString().lines().count());
        assertThat(error.message(Locale.KOREAN)).isNotBlank();
        refused++;
      }
    }
    assertThat(refused).isBetween(100, 4_900);
  }

  @Test
  void everyErrorIsWordedInBothLanguagesWithTheSameDetails() {
    String name = "dev.fiberscope.simulation.errors";
    var english = ResourceBundle.getBundle(name, Locale.ENGLISH);
    var korean = ResourceBundle.getBundle(name, Locale.KOREAN);

    assertThat(korean.keySet()).isEqualTo(english.keySet());
    for (String key : english.keySet()) {
      for (String slot : List.of("%1$s", "%2$s")) {
        assertThat(korean.getString(key).contains(slot))
            .as(key)
            .isEqualTo(english.getString(key).contains(slot));
      }
    }
  }

  private static Settings resolve(String text, Settings flags) {
    return SettingsResolver.resolve(Program.of("a.js", text).open(flags), flags);
  }
}
