package dev.fiberscope.ui.document;

import dev.fiberscope.runs.OpenRun;
import dev.fiberscope.runs.RunSpecs;
import dev.fiberscope.simulation.Program;
import dev.fiberscope.simulation.RunErrorException;
import dev.fiberscope.simulation.Settings;
import dev.fiberscope.story.StoryException;
import dev.fiberscope.story.lesson.RunSpec;
import dev.fiberscope.story.lesson.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A program as it was last saved, and where.
 *
 * @param origin tells it from every other program: its file's path, if it has a file
 * @param file null if saving has to ask for one
 */
public record Saved(String origin, Program program, @Nullable Path file) {
  public static Saved of(Path file, Program program) {
    Path absolute = file.toAbsolutePath().normalize();
    return new Saved(absolute.toString(), program, absolute);
  }

  /** Reads the program of a run, which must suit the editor. */
  public static Saved read(OpenRun run, Settings limits) throws RunErrorException {
    RunSpec spec = run.lessonRun().spec();
    Program program = RunSpecs.program(spec, limits);
    Optional<StoryException> unfit = LongLine.faultIn(program.text());
    if (unfit.isPresent()) {
      throw unfit.get();
    }
    return switch (spec.program()) {
      case Source.OnDisk(_, Path path, _) ->
          of(Files.isDirectory(path) ? path.resolve(program.name()) : path, program);
      case Source.Bundled(String name, _) ->
          new Saved(run.lesson() == null ? run.origin() : "course:" + name, program, null);
    };
  }

  Saved withText(String text) {
    return new Saved(origin, program.withText(text), file);
  }
}
