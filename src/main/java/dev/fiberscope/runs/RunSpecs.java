package dev.fiberscope.runs;

import dev.fiberscope.simulation.Program;
import dev.fiberscope.simulation.RunErrorException;
import dev.fiberscope.simulation.Setting;
import dev.fiberscope.simulation.Settings;
import dev.fiberscope.story.StoryException;
import dev.fiberscope.story.lesson.Lesson;
import dev.fiberscope.story.lesson.RunSpec;
import dev.fiberscope.story.lesson.SettingLine;
import dev.fiberscope.story.lesson.Source;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;

/** Turns what a lesson asks for into what the simulation runs. */
public final class RunSpecs {
  private RunSpecs() {}

  /** The lesson, once it is known that all its runs can be given the settings they ask for. */
  public static Lesson checked(Lesson lesson) {
    for (SettingLine line : lesson.settings()) {
      Setting setting =
          Setting.withId(line.name())
              .orElseThrow(
                  () ->
                      new StoryException("lesson.setting-name", line.name(), ids())
                          .at(line.place()));
      if (!setting.accepts(line.value())) {
        throw new StoryException(
                "lesson.setting-value", setting.id(), line.value(), setting.range())
            .at(line.place());
      }
    }
    return lesson;
  }

  public static Program program(RunSpec spec, Settings limits) throws RunErrorException {
    return switch (spec.program()) {
      case Source.OnDisk(_, Path path, Path fence) -> Program.read(path, limits, fence);
      case Source.Bundled(String name, String text) -> Program.of(name, text);
    };
  }

  /**
   * The settings of a run of a {@link #checked} lesson. It may be a stranger's, so it can lower a
   * limit but not raise one.
   */
  public static Settings settings(RunSpec spec) {
    Settings settings = Settings.NONE;
    for (Map.Entry<String, String> given : spec.settings().entrySet()) {
      Setting setting = Setting.withId(given.getKey()).orElseThrow();
      if (setting.isSafe(given.getValue())) {
        settings = settings.with(setting, given.getValue());
      }
    }
    return settings;
  }

  private static String ids() {
    return String.join(", ", Arrays.stream(Setting.values()).map(Setting::id).toList());
  }
}
