package dev.fiberscope.story.narration;

import static java.util.stream.Collectors.joining;

import dev.fiberscope.story.Quote;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Inspected;
import dev.fiberscope.trace.LoopEvent.JobStarted;
import dev.fiberscope.trace.Place;
import dev.fiberscope.trace.StackEvent;
import dev.fiberscope.trace.StackEvent.Entered;
import dev.fiberscope.trace.StackEvent.Exit;
import dev.fiberscope.trace.StackEvent.FileLoaded;
import dev.fiberscope.trace.StackEvent.Left;
import dev.fiberscope.trace.StackEvent.LoopFolded;
import dev.fiberscope.trace.StackEvent.RunBegan;
import dev.fiberscope.trace.StackEvent.Statement;
import dev.fiberscope.trace.StackEvent.Variables;
import dev.fiberscope.trace.StackEvent.Work;
import dev.fiberscope.trace.StackEvent.Worked;
import dev.fiberscope.trace.state.StackState;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Tells of calls, statements and the time that they take. */
final class StackSentences {
  private StackSentences() {}

  static String of(StackEvent event, Telling telling) {
    return switch (event) {
      case RunBegan began -> telling.say(began.node() ? "began.node" : "began.browser");
      case FileLoaded loaded -> telling.say("file", Quote.code(loaded.file(), 40));
      case Entered(Callee callee, boolean resumed) -> entered(callee, resumed, telling);
      case Left(Exit exit) -> left(exit, telling);
      case Statement(Place place) ->
          telling.say("statement", place.line(), Quote.code(sourceAt(place, telling), 80));
      case Variables(var variables) -> variables(variables, telling);
      case LoopFolded(Place place, long statements) ->
          telling.say("folded", place.line(), String.format(Locale.ROOT, "%,d", statements));
      case StackEvent.LayoutForced forced ->
          telling.say("layout-forced", Quote.code(forced.api(), 40), forced.elements());
      case Worked(double millis, Work work) -> telling.say("worked", work, millis);
    };
  }

  private static String entered(Callee callee, boolean resumed, Telling telling) {
    String name = telling.function(callee);
    if (resumed && callee.origin() == Callee.Origin.USER) {
      return telling.say("entered.resumed", name);
    }
    if (callee.origin() != Callee.Origin.USER) {
      String renamed = "renamed." + callee.knownAs();
      String known = "frame." + callee.knownAs();
      if (callee.isRenamed() && telling.words().has(renamed)) {
        return telling.say(renamed, name);
      }
      if (telling.words().has(known)) {
        return telling.say(known, name);
      }
    }
    if (isTheLoopsOwn(telling.after().stack().top(), telling)) {
      return telling.say("entered.loop", name);
    }
    Optional<StackState.Frame> caller = telling.before().stack().top();
    return isTheLoopsOwn(caller, telling)
        ? telling.say("entered.first", name)
        : telling.say("entered", name, nameOf(caller, telling));
  }

  private static String left(Exit exit, Telling telling) {
    Optional<StackState.Frame> leaving = telling.before().stack().top();
    Optional<StackState.Frame> caller = telling.after().stack().top();
    String name = nameOf(leaving, telling);
    if (isTheLoopsOwn(leaving, telling)) {
      return telling.say("left.loop", name);
    }
    return exit == Exit.RETURN && isTheLoopsOwn(caller, telling)
        ? telling.say("left.last", name)
        : telling.say("left", exit, name, nameOf(caller, telling));
  }

  /** The event loop opens each job with a frame that names it, and that is no JavaScript call. */
  private static boolean isTheLoopsOwn(Optional<StackState.Frame> frame, Telling telling) {
    return frame
        .map(StackState.Frame::enteredAt)
        .map(step -> step > 0 && telling.replay().trace().event(step - 1) instanceof JobStarted)
        .orElse(true);
  }

  private static String nameOf(Optional<StackState.Frame> frame, Telling telling) {
    return telling.function(frame.map(StackState.Frame::callee).orElse(null));
  }

  private static String variables(List<Inspected.Named> variables, Telling telling) {
    List<Inspected.Named> old =
        telling.before().stack().topUserFrame().map(StackState.Frame::variables).orElse(List.of());
    String changed =
        variables.stream()
            .filter(variable -> !old.contains(variable))
            .limit(3)
            .map(variable -> Quote.code(variable.name() + " = " + variable.value().preview(), 32))
            .collect(joining(", "));
    return changed.isEmpty() ? telling.say("variables.same") : telling.say("variables", changed);
  }

  private static String sourceAt(Place place, Telling telling) {
    String source = telling.replay().index().files().getOrDefault(place.file(), "");
    return source.lines().skip(Math.max(0, place.line() - 1)).findFirst().orElse("");
  }
}
