package dev.fiberscope.story.anchor;

import dev.fiberscope.story.Panel;
import dev.fiberscope.story.StoryException;
import dev.fiberscope.story.Thing;
import dev.fiberscope.trace.Bisection;
import dev.fiberscope.trace.ReactEvent.WorkBegan;
import dev.fiberscope.trace.SchedulerEvent.TaskScheduled;
import dev.fiberscope.trace.TaskInfo;
import dev.fiberscope.trace.Trace;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds what a chapter points at. It is looked for in the run, so it outlives edits to the program.
 */
public final class Things {
  private static final Pattern NAMED =
      Pattern.compile("(task|frame|fiber|slice) ([^@ ]+)(?: @([1-9]\\d{0,8}))?");

  private Things() {}

  /**
   * A panel's id, {@code task #2}, {@code task NAME}, {@code frame NAME}, {@code fiber NAME},
   * {@code slice 3} or any anchor. Of several with one name it is the latest at {@code step},
   * unless {@code @N} picks one.
   */
  public static Thing named(Trace trace, String text, int step) {
    Optional<Panel> panel = Panel.withId(text);
    Matcher named = NAMED.matcher(text);
    if (panel.isPresent()) {
      return new Thing.Part(panel.get());
    }
    if (!named.matches()) {
      return new Thing.Step(Anchor.find(trace, text));
    }
    String name = named.group(2);
    int[] steps =
        switch (named.group(1)) {
          case "task" -> tasks(trace, name);
          case "frame" ->
              IntStream.concat(
                      IntStream.of(Anchor.occurrences(trace, "enter " + name)),
                      IntStream.of(Anchor.occurrences(trace, "resume " + name)))
                  .sorted()
                  .toArray();
          case "fiber" -> Anchor.occurrences(trace, "begin " + name);
          default ->
              name.matches("[1-9]\\d{0,8}")
                  ? IntStream.of(Anchor.occurrences(trace, "slice"))
                      .skip(Integer.parseInt(name) - 1)
                      .limit(1)
                      .toArray()
                  : new int[0];
        };
    int index =
        named.group(3) != null
            ? Integer.parseInt(named.group(3)) - 1
            : Math.max(0, Bisection.first(steps.length, at -> steps[at] > step) - 1);
    if (index >= steps.length) {
      throw new StoryException("thing.none", text);
    }
    return trace.event(steps[index]) instanceof WorkBegan(int fiber)
        ? new Thing.Fiber(fiber)
        : new Thing.Step(steps[index]);
  }

  /** The Scheduler's tasks of that number or name, or else the host's. */
  private static int[] tasks(Trace trace, String name) {
    int[] scheduled =
        IntStream.range(0, trace.size())
            .filter(
                step ->
                    trace.event(step) instanceof TaskScheduled(TaskInfo task, _)
                        && List.of(
                                "#" + task.id(), task.callback().name(), task.callback().knownAs())
                            .contains(name))
            .toArray();
    return scheduled.length > 0 ? scheduled : Anchor.occurrences(trace, "task " + name);
  }
}
