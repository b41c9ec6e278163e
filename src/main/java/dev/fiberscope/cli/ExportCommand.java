package dev.fiberscope.cli;

import dev.fiberscope.export.Export;
import dev.fiberscope.export.ExportRequest;
import dev.fiberscope.export.film.ExportException;
import dev.fiberscope.export.film.Publication;
import dev.fiberscope.export.video.Ffmpeg;
import dev.fiberscope.simulation.Simulator;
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
    var terminal = new ExportTerminal(spec, main.language());
    ExportRequest order;
    try {
      order = options.order(main.language());
    } catch (ExportException refused) {
      terminal.say(refused.message(main.language()));
      return ExitCode.USAGE;
    }
    return terminal.export(progress -> {
      Publication publication;
      try (Simulator simulator = Simulator.cold()) {
        publication =
            terminal.simulate(simulator, subjects.stream().map(Path::toString).toList(), versus);
      }
      return new Export(
              publication, order, withoutFfmpeg ? null : Ffmpeg.ofSystem().orElse(null), progress)
          .run();
    });
  }
}
