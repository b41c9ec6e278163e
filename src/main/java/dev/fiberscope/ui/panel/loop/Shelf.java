package dev.fiberscope.ui.panel.loop;

import dev.fiberscope.story.Language;
import dev.fiberscope.story.Words;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.Job.Station;
import dev.fiberscope.trace.state.JobQueues;
import dev.fiberscope.trace.state.LoopState;
import dev.fiberscope.ui.draw.Box;
import dev.fiberscope.ui.draw.Type;
import dev.fiberscope.ui.panel.Names;
import dev.fiberscope.ui.panel.ShownStep;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of the panel, which holds the jobs at one station.
 *
 * @param station null for the row of the jobs that are running
 */
record Shelf(@Nullable Station station, Box box, int lines) {
  private static final double GAP = 4;
  private static final double PADDING = 14;
  private static final double NARROWEST = 44;

  /** A job in its place. */
  record Chip(Job job, String text, Box box, boolean running) {}

  /** The jobs that fit, next to leave first, and how many do not. */
  record Filled(List<Chip> chips, int more) {}

  static String label(@Nullable Station station, ShownStep shown) {
    boolean ofNode = station == Station.TASKS && shown.prepared().index().began().node();
    return shown
        .words("panels")
        .get("loop." + (station == null ? "running" : ofNode ? "due" : station.name()));
  }

  Box line(int index) {
    double height = (box.height() + GAP) / lines;
    return box.dropTop(index * height).takeTop(height - GAP);
  }

  Filled fill(LoopState loop, Language language) {
    int count = station == null ? loop.running().size() : loop.queues().at(station).size();
    int most = lines * (int) (box.width() / NARROWEST) + 1;
    List<Job> jobs =
        station == null
            ? loop.running().take(most).toJavaList()
            : loop.queues()
                .at(station)
                .iterator()
                .take(most)
                .map(JobQueues.Waiting::job)
                .toJavaList();

    List<String[]> wordings = jobs.stream().map(job -> wordings(job, language)).toList();
    Filled inFull = place(jobs, wordings, count, jobs.size());
    // The job that leaves next is told in full, and the others make room for each other.
    return inFull.more == 0 ? inFull : place(jobs, wordings, count, 1);
  }

  private Filled place(List<Job> jobs, List<String[]> wordings, int count, int toldInFull) {
    List<Chip> chips = new ArrayList<>();
    int line = 0;
    Box rest = line(line);
    while (chips.size() < jobs.size()) {
      int index = chips.size();
      int behind = count - index - 1;
      boolean lastLine = line == lines - 1;
      double room = rest.width() - (behind > 0 && lastLine ? widthOf("+" + behind) : 0);
      String[] texts = wordings.get(index);
      String text =
          index == 0 ? Type.SMALL.choose(room - PADDING, texts) : texts[index < toldInFull ? 0 : 1];
      if (index == 0 || widthOf(text) <= room) {
        Box chip = rest.takeLeft(Math.min(room, widthOf(text)));
        chips.add(new Chip(jobs.get(index), text, chip, station == null));
        rest = rest.dropLeft(chip.width() + GAP);
      } else if (lastLine) {
        break;
      } else {
        rest = line(++line);
      }
    }
    return new Filled(chips, count - chips.size());
  }

  /** What a job's chip may say, longest first. A job that waits for a time says when it is due. */
  private String[] wordings(Job job, Language language) {
    String kind = Words.of("board", language).get("job." + job.kind().name());
    String full = Names.of(job, language);
    String brief = kind;
    Callee callback = job.callback();
    if (callback != null && callback.origin() == Callee.Origin.USER && job.detail().isEmpty()) {
      full = kind + " " + Names.of(callback, language);
      brief = callback.name().isEmpty() ? kind : callback.name();
    }
    if (callback != null
        && (callback.origin() == Callee.Origin.REACT
            || callback.origin() == Callee.Origin.SCHEDULER)) {
      // Their functions' names are seldom short enough.
      brief = Words.of("board", language).get("origin." + callback.origin().name());
      full = kind + " · " + brief;
    }
    if (station != Station.WAITING && station != Station.INPUT) {
      return new String[] {full, brief};
    }
    Words words = Words.of("panels", language);
    return new String[] {
      words.get("loop.job-due", full, job.due()), words.get("loop.job-due", brief, job.due()), brief
    };
  }

  private static double widthOf(String text) {
    return Type.SMALL.width(text) + PADDING;
  }
}
