package dev.fiberscope.story.why;

import dev.fiberscope.story.Language;
import dev.fiberscope.trace.ReactEvent.RenderStarted;
import dev.fiberscope.trace.Trace;
import dev.fiberscope.trace.state.Replay;
import dev.fiberscope.trace.timeline.Span;
import dev.fiberscope.trace.timeline.Timeline;
import dev.fiberscope.trace.timeline.Track;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Why a step happened, why it waited and why its work was thrown away.
 *
 * @param sections the chain of causes, then whichever of the other two apply
 */
public record Explanation(List<Section> sections) {
  /** The links that answer one question. */
  public record Section(String heading, List<Link> links) {}

  /** A few words on one step, with code between backticks. */
  public record Link(int step, String text) {}

  public static Explanation of(Replay replay, Timeline timeline, int step, Language language) {
    var phrases = new Phrases(replay, language);
    List<Section> sections = new ArrayList<>();
    sections.add(
        new Section(phrases.say("causes"), phrases.links(CauseChain.of(replay.trace(), step))));
    discardOf(replay.trace(), timeline, step)
        .ifPresent(
            discard ->
                sections.add(
                    new Section(
                        phrases.say("discard"),
                        phrases.links(CauseChain.of(replay.trace(), discard)))));
    new Wait(replay, timeline, phrases).of(step).ifPresent(sections::add);
    return new Explanation(sections);
  }

  public List<Link> links() {
    return sections.stream().flatMap(section -> section.links.stream()).toList();
  }

  /** The step that throws away the render in which a step lies, if one does. */
  private static Optional<Integer> discardOf(Trace trace, Timeline timeline, int step) {
    Optional<Span> render =
        trace.event(step) instanceof RenderStarted
            ? timeline.from(Track.RENDERS, step).findFirst()
            : timeline.around(Track.RENDERS, step);
    return render
        .or(() -> timeline.around(Track.TASKS, step).flatMap(task -> firstRenderIn(task, timeline)))
        .map(Span::sequel)
        .filter(sequel -> sequel != Span.NONE && sequel > step);
  }

  private static Optional<Span> firstRenderIn(Span task, Timeline timeline) {
    return timeline
        .from(Track.RENDERS, task.first())
        .findFirst()
        .filter(render -> render.first() < task.last());
  }
}
