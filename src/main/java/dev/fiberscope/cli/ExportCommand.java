package dev.fiberscope.cli;

import dev.fiberscope.export.Export;
import dev.fiberscope.export.ExportRequest;
import dev.fiberscope.export.film.Camera;
import dev.fiberscope.export.film.ExportException;
import dev.fiberscope.export.film.FilmRun;
import dev.fiberscope.export.video.Ffmpeg;
import dev.fiberscope.runs.OpenRun;
import dev.fiberscope.runs.Rival;
import dev.fiberscope.runs.RunSpecs;
import dev.fiberscope.simulation.Program;
import dev.fiberscope.simulation.RunError;
import dev.fiberscope.simulation.RunErrorException;
import dev.fiberscope.simulation.Settings;
import dev.fiberscope.simulation.Simulator;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.StoryException;
import dev.fiberscope.story.Words;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** {@code fiberscope export}: writes a program, a lesson or a talk to a file, with no display. */
@Command(name = "export", modelTransformer = SettingOptions.class)
final class ExportCommand implements Callable<Integer> {
  @Spec private CommandSpec spec = CommandSpec.create();
  @ParentCommand private Main main = new Main();

  @Parameters(arity = "1..*", paramLabel = "FILE|ID", descriptionKey = "subject")
  private List<Path> subjects = new ArrayList<>();

  @Mixin private ExportOptions options = new ExportOptions();

  @Option(names = "--versus", paramLabel = "FILE|SETTING=VALUE")
  private @Nullable String versus;

  @Option(names = "--no-ffmpeg")
  private boolean withoutFfmpeg;

  @Override
  public Integer call() {
    Language language = main.language();
    ExportRequest order;
    try {
      order = options.order(language);
    } catch (ExportException refused) {
      say(refused.message(language));
      return ExitCode.USAGE;
    }
    try {
      say(export(order, language).describe(language));
      return ExitCode.OK;
    } catch (ExportException failure) {
      say(failure.message(language));
    } catch (StoryException fault) {
      say(fault.message(language));
    } catch (RunErrorException unreadable) {
      say(unreadable.problem().describe(language.locale()));
    } catch (InterruptedException cancelled) {
      say(Words.of("export", language).get("cancelled"));
    }
    return ExitCode.SOFTWARE;
  }

  private Export.Result export(ExportRequest order, Language language)
      throws RunErrorException, InterruptedException {
    List<FilmRun> filmRuns = simulate(language);
    Ffmpeg ffmpeg = withoutFfmpeg ? null : Ffmpeg.ofSystem().orElse(null);
    try (var progress = new ProgressLine(spec.commandLine().getErr(), language)) {
      return new Export(filmRuns, order, ffmpeg, progress).run();
    }
  }

  private List<FilmRun> simulate(Language language) throws RunErrorException {
    Settings flags = SettingOptions.given(spec);
    List<FilmRun> filmRuns = new ArrayList<>();
    try (Simulator simulator = Simulator.cold()) {
      Camera.startWithoutDisplay();
      for (Path subject : subjects) {
        for (OpenRun run : OpenRun.of(subject.toString())) {
          Program program = RunSpecs.program(run.lessonRun().spec(), flags);
          filmRuns.add(
              versus == null
                  ? FilmRun.simulate(simulator, run.lessonRun(), program, flags, language)
                  : FilmRun.simulate(
                      simulator,
                      run.lessonRun(),
                      program,
                      Rival.named(versus, run.lessonRun().spec(), flags),
                      flags,
                      language));
          RunError limit = filmRuns.getLast().run().problem();
          if (limit != null) {
            say(Words.of("export", language).get("cut-short", limit.describe(language.locale())));
          }
        }
      }
    }
    return filmRuns;
  }

  private void say(String message) {
    PrintWriter err = spec.commandLine().getErr();
    err.println(TerminalText.safe(message));
    err.flush();
  }
}
