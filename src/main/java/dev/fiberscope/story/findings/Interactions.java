package dev.fiberscope.story.findings;

import dev.fiberscope.story.Words;
import dev.fiberscope.story.findings.Costs.Cost;
import dev.fiberscope.story.findings.Finding.Share;
import dev.fiberscope.story.findings.Profile.Hold;
import dev.fiberscope.trace.Bisection;
import dev.fiberscope.trace.Event;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.LoopEvent.FrameRequested;
import dev.fiberscope.trace.LoopEvent.Painted;
import dev.fiberscope.trace.StackEvent.Work;
import dev.fiberscope.trace.Trace;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Finds clicks and keys that are slow to reach the screen, and splits their time as INP does. */
record Interactions(Profile profile) {
  /** Up to this many milliseconds, INP is rated good. */
  private static final double GOOD = 200;

  private record Paint(double requested, int step) {}

  private record Interaction(Hold hold, double delay, double toPaint, int last) {
    double millis() {
      return delay + hold.millis() + toPaint;
    }
  }

  List<Finding> findings() {
    Trace trace = profile.trace;
    List<Paint> paints = paints();
    List<Interaction> slow = new ArrayList<>();
    for (Hold hold : profile.holds) {
      if (hold.job.kind() == Job.Kind.CLICK || hold.job.kind() == Job.Kind.KEY) {
        int next = Bisection.first(paints.size(), at -> paints.get(at).step > hold.last);
        double end = trace.time(hold.last);
        // An input that changes nothing asks for no frame, and is over when its handlers are.
        int last =
            next < paints.size() && paints.get(next).requested <= end
                ? paints.get(next).step
                : hold.last;
        var interaction =
            new Interaction(
                hold,
                Math.max(0, trace.time(hold.first) - hold.job.due()),
                trace.time(last) - end,
                last);
        if (interaction.millis() > GOOD) {
          slow.add(interaction);
        }
      }
    }
    return slow.stream()
        .max(Comparator.comparingDouble(Interaction::millis))
        .flatMap(worst -> finding(worst, slow.size()))
        .stream()
        .toList();
  }

  private List<Paint> paints() {
    List<Paint> paints = new ArrayList<>();
    Deque<Double> requests = new ArrayDeque<>();
    for (int step = 0; step < profile.trace.size(); step++) {
      Event event = profile.trace.event(step);
      if (event instanceof FrameRequested) {
        requests.add(profile.trace.time(step));
      } else if (event instanceof Painted && !requests.isEmpty()) {
        paints.add(new Paint(requests.remove(), step));
      }
    }
    return paints;
  }

  private Optional<Finding> finding(Interaction worst, int count) {
    Job job = worst.hold.job;
    Cost largest =
        new Costs().add(profile.between(profile.trace.lastStepAt(job.due()), worst.last)).largest();
    if (largest.work() == Work.DIALOG) {
      return Optional.empty();
    }
    Cure cure = Cure.of(largest, profile);
    Wording text = Wording.of("slow-interaction", worst.millis(), largest.spender.name());
    return Optional.of(
        new Finding(
            Finding.Kind.SLOW_INTERACTION,
            largest.spender.owner(),
            worst.millis() - GOOD,
            worst.hold.first,
            Wording.of("slow-interaction.title." + Words.keyOf(job.kind()), worst.millis()),
            count == 1 ? text : Wording.sentences(text, Wording.of("slow-interaction.many", count)),
            List.of(
                new Share(Wording.of("share.delay"), worst.delay),
                new Share(Wording.of("share.processing"), worst.hold.millis()),
                new Share(Wording.of("share.paint"), worst.toPaint)),
            Cure.linesOf(largest, profile),
            cure.wording(),
            cure.lesson()));
  }
}
