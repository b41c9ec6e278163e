package dev.fiberscope.runs;

import dev.fiberscope.simulation.Program;
import dev.fiberscope.simulation.RunErrorException;
import dev.fiberscope.simulation.Setting;
import dev.fiberscope.simulation.Settings;
import dev.fiberscope.story.StoryException;
import dev.fiberscope.story.lesson.LessonRun;
import dev.fiberscope.story.lesson.RunSpec;
import dev.fiberscope.story.whatif.InputScript;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a program is run against.
 *
 * @param program null for the same program, with whatever edits it gets
 * @param own the settings that set it apart, which nothing overrides
 * @param inherited those of its lesson, which any choice overrides
 */
public record Rival(@Nullable Program program, Settings own, Settings inherited) {
  /** The same program with one setting changed. */
  public static Rival with(Setting setting, String value, RunSpec spec) {
    return new Rival(null, Settings.NONE.with(setting, value), RunSpecs.settings(spec));
  }

  /** As a command line names it: {@code SETTING=VALUE}, or else a file. */
  public static Rival named(String text, RunSpec spec, Settings limits) throws RunErrorException {
    String[] parts = text.split("=", 2);
    if (parts.length == 2 && parts[0].matches("[a-z-]+") && !Files.exists(Path.of(text))) {
      Setting setting =
          Setting.withId(parts[0]).orElseThrow(() -> new StoryException("versus.name", parts[0]));
      if (!setting.accepts(parts[1])) {
        throw new StoryException("versus.value", setting.id(), setting.range());
      }
      return with(setting, parts[1], spec);
    }
    return new Rival(Program.read(Path.of(text), limits), Settings.NONE, Settings.NONE);
  }

  /** The run that a lesson asks to have beside its own, if it does. */
  public static Optional<Rival> of(LessonRun lessonRun, Settings limits) throws RunErrorException {
    RunSpec versus = lessonRun.versus();
    if (versus == null) {
      return Optional.empty();
    }
    Settings theirs = RunSpecs.settings(versus);
    Map<Setting, String> own = new HashMap<>(theirs.chosen());
    own.entrySet().removeAll(RunSpecs.settings(lessonRun.spec()).chosen().entrySet());
    boolean same = versus.program().equals(lessonRun.spec().program());
    return Optional.of(
        new Rival(same ? null : RunSpecs.program(versus, limits), new Settings(own), theirs));
  }

  /** Its settings, given those that a person chose for both runs. */
  public Settings settings(Settings chosen) {
    return own.over(chosen).over(inherited);
  }

  /**
   * Its program. Another file that began with the same inputs is given the same inputs still, or
   * the comparison would not be fair.
   *
   * @param saved the first program's text before it was edited
   */
  public Program program(Program first, String saved) {
    if (program == null) {
      return first;
    }
    Program visited = program.withVisit(first.visit());
    return program.name().equals(first.name())
        ? visited
        : visited.withText(InputScript.mirror(saved, first.text(), program.text()));
  }
}
