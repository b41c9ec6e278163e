package dev.fiberscope.story.why;

import dev.fiberscope.story.Language;
import dev.fiberscope.story.Quote;
import dev.fiberscope.story.Words;
import dev.fiberscope.story.narration.Narrator;
import dev.fiberscope.story.narration.Telling;
import dev.fiberscope.story.why.Explanation.Link;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.Lane;
import dev.fiberscope.trace.LoopEvent.JobStarted;
import dev.fiberscope.trace.OutputEvent.Logged;
import dev.fiberscope.trace.Place;
import dev.fiberscope.trace.ReactEvent.CommitStarted;
import dev.fiberscope.trace.ReactEvent.Committed;
import dev.fiberscope.trace.ReactEvent.ComponentCalled;
import dev.fiberscope.trace.ReactEvent.Discard;
import dev.fiberscope.trace.ReactEvent.EffectCalled;
import dev.fiberscope.trace.ReactEvent.Pinged;
import dev.fiberscope.trace.ReactEvent.RenderDiscarded;
import dev.fiberscope.trace.ReactEvent.RenderReason;
import dev.fiberscope.trace.ReactEvent.RenderStarted;
import dev.fiberscope.trace.ReactEvent.RootScheduled;
import dev.fiberscope.trace.ReactEvent.Suspended;
import dev.fiberscope.trace.ReactEvent.UpdateQueued;
import dev.fiberscope.trace.SchedulerEvent.TaskPromoted;
import dev.fiberscope.trace.SchedulerEvent.TaskScheduled;
import dev.fiberscope.trace.SchedulerEvent.TaskStarted;
import dev.fiberscope.trace.StackEvent.LoopFolded;
import dev.fiberscope.trace.StackEvent.Statement;
import dev.fiberscope.trace.TaskInfo;
import dev.fiberscope.trace.state.Replay;
import java.util.ArrayList;
import java.util.List;

/** Puts the links of an explanation into a few words each. */
record Phrases(Replay replay, Language language) {
  /** A chain that is longer than this, as an interval's becomes, loses its middle. */
  private static final int LONGEST_CHAIN = 40;

  private static final int KEPT_AT_THE_END = 6;
  private static final int QUOTED = 72;

  String say(String key, Object... arguments) {
    String text = Words.of("why", language).get(key, arguments);
    return Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  List<Link> links(List<Integer> chain) {
    if (chain.size() <= LONGEST_CHAIN) {
      return chain.stream().map(step -> new Link(step, describe(step))).toList();
    }
    int start = LONGEST_CHAIN - KEPT_AT_THE_END - 1;
    int end = chain.size() - KEPT_AT_THE_END;
    List<Link> links = new ArrayList<>(links(chain.subList(0, start)));
    links.add(new Link(chain.get(start), say("skipped", end - start)));
    links.addAll(links(chain.subList(end, chain.size())));
    return links;
  }

  String job(Job job) {
    return telling(0).job(job);
  }

  String task(int id) {
    return "#" + id + " " + telling(0).function(replay.index().task(id).callback());
  }

  private Telling telling(int step) {
    return new Telling(replay, step, Words.of("narration", language));
  }

  String describe(int step) {
    Telling names = telling(step);
    return switch (replay.trace().event(step)) {
      case Statement(Place place) -> line(place);
      case LoopFolded(Place place, _) -> line(place);
      case JobStarted(Job job) -> say(job.kind().isInput() ? "input" : "job", job(job));
      case Logged logged -> say("logged", Quote.code(logged.text(), QUOTED));
      case TaskScheduled(TaskInfo task, _) ->
          say("scheduled", task(task.id()), task.priority().label());
      case TaskPromoted(int task) -> say("promoted", task, replay.index().task(task).delay());
      case TaskStarted started -> say(started.resumed() ? "resumed" : "ran", task(started.task()));
      case ComponentCalled(int fiber, RenderReason reason) ->
          say("called." + Words.keyOf(reason), names.fiber(fiber));
      case UpdateQueued update -> update(update, names);
      case RootScheduled scheduled -> say("picked", Lane.labelOf(scheduled.lanes()));
      case RenderStarted started ->
          say(started.resumed() ? "render.resumed" : "render", Lane.labelOf(started.lanes()));
      case RenderDiscarded(_, int lanes, Discard reason) ->
          say("discarded." + Words.keyOf(reason), Lane.labelOf(lanes));
      case CommitStarted started -> say("commit", Lane.labelOf(started.lanes()));
      case Committed committed -> say("committed", Quote.code(committed.text(), QUOTED));
      case EffectCalled effect ->
          say(effect.cleanup() ? "cleanup" : "effect", names.fiber(effect.fiber()));
      case Suspended suspended -> say("suspended", names.fiber(suspended.fiber()));
      case Pinged pinged -> say("pinged", Lane.labelOf(pinged.lanes()));
      default -> Narrator.sentence(replay, step, language);
    };
  }

  private String update(UpdateQueued update, Telling names) {
    String fiber = names.fiber(update.fiber());
    String lane = Lane.labelOf(update.lanes());
    return update.change().isEmpty()
        ? say("update.bare", fiber, lane)
        : say("update", fiber, lane, Quote.code(update.change(), QUOTED / 3));
  }

  private String line(Place place) {
    String source = replay.index().files().getOrDefault(place.file(), "");
    String text = source.lines().skip(Math.max(0, place.line() - 1L)).findFirst().orElse("");
    return say("line", place.line(), Quote.code(text, QUOTED));
  }
}
