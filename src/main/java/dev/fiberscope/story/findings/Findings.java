package dev.fiberscope.story.findings;

import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.Place;
import dev.fiberscope.trace.Trace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that was found in a run.
 *
 * @param all worst first
 * @param timeByLine what each line of the program took itself, if that is a millisecond or more
 * @param longestTask with the microtasks after it
 * @param inputs what the user did, and when
 * @param error the first that nothing caught
 */
public record Findings(
    List<Finding> all,
    Map<Place, Double> timeByLine,
    double longestTask,
    long missedFrames,
    String cpu,
    boolean node,
    Set<Job> inputs,
    @Nullable String error) {
  public static Findings of(Trace trace) {
    var profile = new Profile(trace);
    var cascades = new Cascades(profile);
    List<Finding> all =
        Stream.of(
                cascades.findings(),
                new Renders(profile, cascades).findings(),
                new Freezes(profile).findings(),
                new Interactions(profile).findings(),
                new Restarts(profile).findings(),
                new Waterfalls(profile).findings())
            .flatMap(List::stream)
            .sorted(Comparator.comparingDouble(Finding::rank).reversed())
            .toList();
    return new Findings(
        all,
        profile.timeByLine(),
        profile.holds.stream().mapToDouble(Profile.Hold::millis).max().orElse(0),
        profile.framesMissedIn(profile.holds),
        profile.began.cpu(),
        profile.began.node(),
        Set.copyOf(profile.inputs),
        profile.error);
  }

  /** The same finding in this run, if it has it. */
  public Optional<Finding> matching(Finding other) {
    return all.stream().filter(other::matches).findFirst();
  }

  /** Whether another run had the same inputs, on the same machine. */
  public boolean hasSameConditionsAs(Findings other) {
    return cpu.equals(other.cpu) && inputs.equals(other.inputs);
  }

  /** What a reader needs in order to trust these findings, or the lack of any. */
  public List<Wording> remarks() {
    List<Wording> remarks = new ArrayList<>();
    if (all.isEmpty()) {
      remarks.add(Wording.of("none", longestTask));
    }
    if (error != null) {
      remarks.add(Wording.of("threw", Wording.code(error)));
    }
    if (inputs.isEmpty() && !node) {
      remarks.add(Wording.of("no-inputs"));
    }
    remarks.add(Wording.of("model." + cpu));
    return remarks;
  }
}
