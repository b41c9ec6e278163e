package dev.fiberscope.ui.panel;

import static java.util.Objects.requireNonNull;

import dev.fiberscope.story.Language;
import dev.fiberscope.story.Words;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.TaskInfo;

/** What things are called on screen. */
public final class Names {
  private Names() {}

  /** A function's name; for an anonymous one, where it stands. */
  public static String of(Callee callee, Language language) {
    if (!callee.name().isEmpty()) {
      return callee.name();
    }
    Words words = Words.of("board", language);
    return callee.place() == null
        ? words.get("anonymous")
        : words.get("anonymous.at", callee.place().line());
  }

  /** A job's kind, with what tells it from others of that kind. */
  public static String of(Job job, Language language) {
    String kind = Words.of("board", language).get("job." + job.kind().name());
    boolean named = job.callback() != null && !job.callback().name().isEmpty();
    String detail =
        job.detail().isEmpty() && named ? requireNonNull(job.callback()).name() : job.detail();
    // An added input names its element by the whole path from the root.
    return (kind + " " + detail.replaceFirst(".* > ", "")).strip();
  }

  public static String of(TaskInfo task) {
    return "#" + task.id() + " " + task.priority().label();
  }
}
