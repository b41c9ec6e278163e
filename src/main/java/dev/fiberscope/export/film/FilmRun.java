package dev.fiberscope.export.film;

import dev.fiberscope.picture.view.PreparedRun;
import dev.fiberscope.picture.view.Versus;
import dev.fiberscope.runs.Rival;
import dev.fiberscope.runs.RunSpecs;
import dev.fiberscope.simulation.Program;
import dev.fiberscope.simulation.Run;
import dev.fiberscope.simulation.RunError;
import dev.fiberscope.simulation.RunErrorException;
import dev.fiberscope.simulation.Settings;
import dev.fiberscope.simulation.Simulator;
import dev.fiberscope.story.Card;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.lesson.LessonRun;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * A run with the chapters that are told over it, in order. A program is one with no cards, and a
 * lesson or a talk has one for each of its runs.
 *
 * @param recorded the chapters that play as their speaker gave them, by the index of their card
 */
public record FilmRun(
    Run run, PreparedRun prepared, List<Card> cards, Map<Integer, RecordedChapter> recorded) {
  public FilmRun(Run run, PreparedRun prepared, List<Card> cards) {
    this(run, prepared, cards, Map.of());
  }

  FilmRun with(Map<Integer, RecordedChapter> chapters) {
    return new FilmRun(run, prepared, cards, Map.copyOf(chapters));
  }

  /** Runs a lesson's program, and beside it the run that the lesson asks for. */
  public static FilmRun simulate(
      Simulator simulator,
      LessonRun lessonRun,
      Program program,
      Settings flags,
      Language language) {
    try {
      return simulate(
          (asked, settings) -> simulator.run(asked, settings).join(),
          lessonRun,
          program,
          Rival.of(lessonRun, flags).orElse(null),
          flags,
          language);
    } catch (RunErrorException unreadable) {
      throw new ExportException("program", unreadable.error().describe(language.locale()));
    }
  }

  static FilmRun simulate(
      BiFunction<Program, Settings, Run> runner,
      LessonRun lessonRun,
      Program program,
      @Nullable Rival rival,
      Settings flags,
      Language language) {
    Run run =
        playable(runner.apply(program, flags.over(RunSpecs.settings(lessonRun.spec()))), language);
    PreparedRun prepared =
        rival == null
            ? new PreparedRun(run.trace())
            : Versus.prepared(
                run,
                playable(
                    runner.apply(rival.program(program, program.text()), rival.settings(flags)),
                    language));
    return new FilmRun(run, prepared, lessonRun.cards(run.trace(), language));
  }

  /** A run that met a limit still plays, but one that was refused does not. */
  private static Run playable(Run run, Language language) {
    RunError error = run.error();
    if (error != null && (!error.isLimit() || run.trace().size() == 0)) {
      throw new ExportException("program", error.describe(language.locale()));
    }
    return run;
  }

  int lastStep() {
    return prepared.trace().size() - 1;
  }
}
