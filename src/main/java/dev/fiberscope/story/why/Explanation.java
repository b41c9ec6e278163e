package dev.fiberscope.story.why;

import dev.fiberscope.story.Language;
import dev.fiberscope.trace.ReactEvent.RenderDiscarded;
import dev.fiberscope.trace.ReactEvent.RenderStarted;
import dev.fiberscope.trace.ReactEvent.UpdateQueued;
import dev.fiberscope.trace.Trace;
import dev.fiberscope.trace.state.Replay;
import dev.fiberscope.trace.timeline.Span;
import dev.fiberscope.trace.timeline.Timeline;
import dev.fiberscope.trace.timeline.Track;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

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
    Trace trace = replay.trace();
    List<Integer> chain = CauseChain.of(trace, step);
    BiConsumer<String, Integer> tell =
        (question, about) ->
            sections.add(
                new Section(phrases.say(question), phrases.links(CauseChain.of(trace, about))));
    sections.add(new Section(phrases.say("causes"), phrases.links(chain)));
    discardOf(trace, timeline, step)
        .ifPresentOrElse(
            discard -> tell.accept("discard", discard),
            () ->
                earlierDiscard(trace, timeline, chain)
                    .ifPresent(discard -> tell.accept("restart", discard)));
    new Wait(replay, timeline, phrases).of(step).ifPresent(sections::add);
    return new Explanation(sections);
  }

  /** A few words on what a step is. */
  public static String summary(Replay replay, int step, Language language) {
    return new Phrases(replay, language).describe(step);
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
        .or(
            () ->
                Wait.taskRunOf(trace, timeline, step)
                    .flatMap(task -> firstRenderIn(task, timeline)))
        .map(Span::sequel)
        .filter(sequel -> sequel != Span.NONE && sequel > step);
  }

  /** The last time that a render of the update behind a step was thrown away, before that step. */
  private static Optional<Integer> earlierDiscard(
      Trace trace, Timeline timeline, List<Integer> chain) {
    int step = chain.getFirst();
    for (int cause : chain) {
      if (trace.event(cause) instanceof UpdateQueued update) {
        return timeline
            .from(Track.RENDERS, cause)
            .takeWhile(render -> render.first() < step)
            .map(Span::sequel)
            .filter(sequel -> sequel != Span.NONE && sequel < step)
            .filter(
                sequel ->
                    trace.event(sequel) instanceof RenderDiscarded lost
                        && (lost.lanes() & update.lanes()) != 0)
            .max(Integer::compare);
      }
    }
    return Optional.empty();
  }

  private static Optional<Span> firstRenderIn(Span task, Timeline timeline) {
    return timeline
        .from(Track.RENDERS, task.first())
        .findFirst()
        .filter(render -> render.first() < task.last());
  }
}
