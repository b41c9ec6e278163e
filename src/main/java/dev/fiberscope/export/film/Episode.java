package dev.fiberscope.export.film;

import dev.fiberscope.export.ExportException;
import dev.fiberscope.simulation.Problem;
import dev.fiberscope.simulation.Program;
import dev.fiberscope.simulation.Run;
import dev.fiberscope.simulation.Settings;
import dev.fiberscope.simulation.Simulator;
import dev.fiberscope.story.Card;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.lesson.Act;
import dev.fiberscope.ui.lesson.Takes;
import dev.fiberscope.ui.panel.Reel;
import java.util.List;

/**
 * A run with the chapters that are told over it, in order. A program is one episode with no cards,
 * and a lesson or a talk has one for each of its acts.
 */
public record Episode(Run run, Reel reel, List<Card> cards) {
  /** Runs an act's program. One that met a limit still plays, but one that was refused does not. */
  public static Episode simulate(
      Simulator simulator, Act act, Program program, Settings flags, Language language) {
    Run run = simulator.run(program, flags.over(Takes.settings(act.take()))).join();
    Problem problem = run.problem();
    if (problem != null && (!problem.isLimit() || run.trace().size() == 0)) {
      throw new ExportException("program", problem.describe(language.locale()));
    }
    return new Episode(run, new Reel(run.trace()), act.cards(run.trace(), language));
  }

  int lastStep() {
    return reel.trace().size() - 1;
  }

  /** How many cards begin before a step. */
  int cardsBefore(int step) {
    return (int) cards.stream().filter(card -> card.step() < step).count();
  }
}
