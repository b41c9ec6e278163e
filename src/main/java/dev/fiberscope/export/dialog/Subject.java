package dev.fiberscope.export.dialog;

import dev.fiberscope.export.ExportException;
import dev.fiberscope.export.film.Episode;
import dev.fiberscope.simulation.ProblemException;
import dev.fiberscope.simulation.Program;
import dev.fiberscope.simulation.Settings;
import dev.fiberscope.simulation.Simulator;
import dev.fiberscope.story.Panel;
import dev.fiberscope.story.lesson.Chapter;
import dev.fiberscope.story.lesson.Take;
import dev.fiberscope.story.pace.Pacing.Detail;
import dev.fiberscope.ui.lesson.Takes;
import dev.fiberscope.ui.panel.Look;
import dev.fiberscope.ui.session.LiveRun.Footage;
import dev.fiberscope.ui.session.Part;
import dev.fiberscope.ui.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * What a window shows at one instant: the lesson or program that is open, and the playhead.
 *
 * @param current the index of the part that is on screen, whose run is {@code footage}
 */
record Subject(
    List<Part> parts,
    int current,
    Footage footage,
    Settings flags,
    int step,
    Set<Panel> panels,
    Look look,
    Detail detail) {
  static Subject of(Session session) {
    Part shown = session.tour().part().getValue();
    List<Part> parts =
        session.tour().parts().stream()
            .filter(part -> part.origin().equals(shown.origin()))
            .toList();
    return new Subject(
        parts,
        parts.indexOf(shown),
        session.run().footage().getValue(),
        session.flags(),
        session.playback().step(),
        session.panels().shown().getValue(),
        session.appearance().look(),
        session.everyStep().get() ? Detail.EVERY_STEP : Detail.KEY_STEPS);
  }

  /** A name for the exported file, without its extension. */
  String name() {
    return Part.nameOf(parts.get(current).origin()).replaceFirst("(?<=.)\\.[^.]*$", "");
  }

  List<Chapter> chapters() {
    return chaptersOf(parts);
  }

  /** The playhead, in the words of {@code --at}. */
  String playhead() {
    String anchor = "start +" + step;
    return current == 0
        ? anchor
        : "chapter " + (chaptersOf(parts.subList(0, current)).size() + 1) + " > " + anchor;
  }

  /** The run on screen with its edits, among the lesson's other runs, which takes a while. */
  List<Episode> episodes() {
    var shown =
        new Episode(
            footage.run(),
            footage.reel(),
            parts.get(current).cards(footage.run().trace(), look.language()));
    if (parts.size() == 1) {
      return List.of(shown);
    }
    List<Episode> episodes = new ArrayList<>();
    try (Simulator simulator = Simulator.cold()) {
      for (Part part : parts) {
        episodes.add(
            episodes.size() == current
                ? shown
                : Episode.simulate(
                    simulator, part.act(), programOf(part.act().take()), flags, look.language()));
      }
    }
    return episodes;
  }

  private Program programOf(Take take) {
    try {
      return take.program().equals(parts.get(current).act().take().program())
          ? footage.run().program()
          : Takes.program(take, flags);
    } catch (ProblemException unreadable) {
      throw new ExportException("program", unreadable.problem().describe(look.language().locale()));
    }
  }

  private static List<Chapter> chaptersOf(List<Part> parts) {
    return parts.stream().flatMap(part -> part.act().chapters().stream()).toList();
  }
}
