package dev.fiberscope.story.narration;

import static java.util.stream.Collectors.joining;

import dev.fiberscope.story.Quote;
import dev.fiberscope.story.Words;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.FiberInfo;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.Lane;
import dev.fiberscope.trace.state.Replay;
import dev.fiberscope.trace.state.Snapshot;
import org.jspecify.annotations.Nullable;

/** A step that is being put into words, with the phrases that name those who take part in it. */
public record Telling(Replay replay, int step, Words words) {
  /** Room for the longest of React's own function names. */
  private static final int NAME_LIMIT = 40;

  private static final int FIBER_NAME_LIMIT = 20;

  Snapshot before() {
    return replay.at(step - 1);
  }

  Snapshot after() {
    return replay.at(step);
  }

  double time() {
    return replay.trace().time(step);
  }

  public String say(String key, Object... arguments) {
    return words.get(key, arguments);
  }

  /** The sentence for one constant of an enum: {@code KEY.its-name}. */
  public String say(String key, Enum<?> variant, Object... arguments) {
    return words.get(key + "." + Words.keyOf(variant), arguments);
  }

  public String function(@Nullable Callee callee) {
    if (callee == null) {
      return say("name.callback");
    }
    if (!callee.name().isEmpty()) {
      return Quote.code(callee.name(), NAME_LIMIT);
    }
    return callee.place() == null
        ? say("name.callback")
        : say("name.anonymous", callee.place().line());
  }

  public String job(Job job) {
    return LoopSentences.name(job, this);
  }

  public String fiber(int id) {
    FiberInfo fiber = replay.index().fiber(id);
    if (fiber.kind() == FiberInfo.Kind.ROOT || fiber.name().isEmpty()) {
      return say("name", fiber.kind());
    }
    String name = fiber.kind() == FiberInfo.Kind.ELEMENT ? "<" + fiber.name() + ">" : fiber.name();
    String key = fiber.key() == null ? "" : " " + fiber.key();
    return Quote.code(name + key, FIBER_NAME_LIMIT);
  }

  /** The two most urgent kinds of lane in the set. */
  public String lanes(int lanes) {
    return lanes == 0
        ? say("name.no-lanes")
        : Lane.kindsIn(lanes).stream().limit(2).map(Lane::label).collect(joining(" + "));
  }
}
