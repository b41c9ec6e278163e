package dev.fiberscope.ui.lesson;

import dev.fiberscope.simulation.ProblemException;
import dev.fiberscope.simulation.Program;
import dev.fiberscope.simulation.Setting;
import dev.fiberscope.simulation.Settings;
import dev.fiberscope.story.StoryException;
import dev.fiberscope.story.lesson.Source;
import dev.fiberscope.story.lesson.Take;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;

/** Turns what a lesson asks for into what the simulation runs. */
public final class Takes {
  private Takes() {}

  public static Program program(Take take, Settings limits) throws ProblemException {
    return switch (take.program()) {
      case Source.OnDisk(_, Path file) -> Program.read(file, limits);
      case Source.Bundled(String name, String text) -> Program.of(name, text);
    };
  }

  /** A lesson may be a stranger's, so it can lower a limit but not raise one. */
  public static Settings settings(Take take) {
    Settings settings = Settings.NONE;
    for (Map.Entry<String, String> given : take.settings().entrySet()) {
      String value = given.getValue();
      Setting setting =
          Setting.withId(given.getKey())
              .orElseThrow(() -> new StoryException("lesson.setting-name", given.getKey(), ids()));
      if (!setting.accepts(value)) {
        throw new StoryException("lesson.setting-value", setting.id(), value, setting.range());
      }
      if (setting.isSafe(value)) {
        settings = settings.with(setting, value);
      }
    }
    return settings;
  }

  private static String ids() {
    return String.join(", ", Arrays.stream(Setting.values()).map(Setting::id).toList());
  }
}
