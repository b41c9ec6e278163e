package dev.fiberscope.cli;

import dev.fiberscope.picture.view.PreparedRun;
import dev.fiberscope.picture.view.Versus;
import dev.fiberscope.runs.OpenRun;
import dev.fiberscope.runs.RunSpecs;
import dev.fiberscope.simulation.Program;
import dev.fiberscope.simulation.Run;
import dev.fiberscope.simulation.RunError;
import dev.fiberscope.simulation.RunErrorException;
import dev.fiberscope.simulation.Settings;
import dev.fiberscope.simulation.Simulator;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.StoryException;
import dev.fiberscope.story.compare.ComparisonReport;
import dev.fiberscope.story.lesson.RunSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** {@code fiberscope compare}: prints where two runs part, and how each does on the measures. */
@Command(name = "compare", modelTransformer = SettingOptions.class)
final class CompareCommand implements Callable<Integer> {
  @Spec private CommandSpec spec = CommandSpec.create();
  @ParentCommand private Main main = new Main();

  @Parameters(index = "0", paramLabel = "A", descriptionKey = "first")
  private String first = "";

  @Parameters(index = "1", paramLabel = "B", descriptionKey = "second")
  private String second = "";

  @Override
  public Integer call() {
    Language language = main.language();
    List<Run> runs = new ArrayList<>();
    try (Simulator simulator = Simulator.cold()) {
      Settings flags = SettingOptions.given(spec);
      for (String name : List.of(first, second)) {
        RunSpec spec = OpenRun.of(name).getFirst().lessonRun().spec();
        runs.add(
            simulator
                .run(RunSpecs.program(spec, flags), flags.over(RunSpecs.settings(spec)))
                .join());
      }
    } catch (RunErrorException unreadable) {
      return fail(unreadable.error().describe(language.locale()));
    } catch (StoryException fault) {
      return fail(fault.message(language));
    }
    List<RunError> errors = runs.stream().flatMap(run -> Stream.ofNullable(run.error())).toList();
    if (errors.stream().allMatch(RunError::isLimit)) {
      PreparedRun prepared =
          Versus.prepared(named(first, runs.getFirst()), named(second, runs.getLast()));
      prepared
          .versus()
          .map(
              versus ->
                  ComparisonReport.of(
                      versus.comparison(), prepared.trace(), versus.other().trace(), language))
          .ifPresent(
              lines ->
                  lines.stream()
                      .map(TerminalText::safe)
                      .forEach(spec.commandLine().getOut()::println));
    }
    errors.forEach(error -> fail(error.describe(language.locale())));
    return errors.isEmpty() ? ExitCode.OK : ExitCode.SOFTWARE;
  }

  /** Two files in different folders may have one name, so each goes by what was typed. */
  private static Run named(String name, Run run) {
    return new Run(
        Program.of(name, run.program().text()), run.settings(), run.trace(), run.error());
  }

  private int fail(String message) {
    spec.commandLine().getErr().println(TerminalText.safe(message));
    return ExitCode.SOFTWARE;
  }
}
