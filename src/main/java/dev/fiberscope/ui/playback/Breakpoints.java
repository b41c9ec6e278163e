package dev.fiberscope.ui.playback;

import dev.fiberscope.story.anchor.EventKind;
import dev.fiberscope.trace.Place;
import dev.fiberscope.trace.StackEvent.FileLoaded;
import dev.fiberscope.trace.StackEvent.Statement;
import dev.fiberscope.trace.Trace;
import dev.fiberscope.ui.document.Splice;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The lines and the kinds of event at which playback stops. */
public final class Breakpoints {
  private final ObjectProperty<Set<Integer>> lines = new SimpleObjectProperty<>(Set.of());
  private final Map<String, ObjectProperty<Set<Integer>>> importLines = new HashMap<>();
  private final ObjectProperty<Set<EventKind>> kinds = new SimpleObjectProperty<>(Set.of());

  public ObservableValue<Set<Integer>> lines() {
    return lines;
  }

  public ObservableValue<Set<EventKind>> kinds() {
    return kinds;
  }

  /** The lines of a file that the program imports. */
  public ObservableValue<Set<Integer>> linesIn(String file) {
    return imported(file);
  }

  public void toggleLineIn(String file, int line) {
    toggle(imported(file), line);
  }

  private ObjectProperty<Set<Integer>> imported(String file) {
    return importLines.computeIfAbsent(file, _ -> new SimpleObjectProperty<>(Set.of()));
  }

  public int count() {
    return importLines.values().stream().mapToInt(each -> each.get().size()).sum()
        + lines.get().size()
        + kinds.get().size();
  }

  public void toggleLine(int line) {
    toggle(lines, line);
  }

  public void toggleKind(EventKind kind) {
    toggle(kinds, kind);
  }

  public void clear() {
    clearLines();
    kinds.set(Set.of());
  }

  public void clearLines() {
    lines.set(Set.of());
    importLines.values().forEach(each -> each.set(Set.of()));
  }

  /** Keeps each line's breakpoint on its code as the text is edited. */
  public void follow(String before, String after) {
    follow(lines, before, after);
  }

  public void followIn(String file, String before, String after) {
    follow(imported(file), before, after);
  }

  private static void follow(ObjectProperty<Set<Integer>> lines, String before, String after) {
    if (lines.get().isEmpty()) {
      return;
    }
    Splice splice = Splice.between(before, after);
    Set<Integer> moved =
        lines.get().stream()
            .flatMap(line -> splice.follow(line, before).stream().boxed())
            .collect(Collectors.toSet());
    if (!moved.equals(lines.get())) {
      lines.set(moved);
    }
  }

  /** The nearest step beyond {@code from} that meets a breakpoint, in a direction of 1 or -1. */
  OptionalInt search(Trace trace, int from, int direction) {
    if (count() == 0) {
      return OptionalInt.empty();
    }
    String program = programOf(trace);
    return IntStream.iterate(
            from + direction, step -> step >= 0 && step < trace.size(), step -> step + direction)
        .filter(step -> meets(trace, step, program))
        .findFirst();
  }

  /** The name of the file that the editor holds, as against those that it imports. */
  public static String programOf(Trace trace) {
    for (int step = 0; step < trace.size(); step++) {
      if (trace.event(step) instanceof FileLoaded loaded) {
        return loaded.file();
      }
    }
    return "";
  }

  private boolean meets(Trace trace, int step, String program) {
    EventKind kind = EventKind.at(trace, step);
    return (kind != null && kinds.get().contains(kind))
        || (trace.event(step) instanceof Statement(Place place)
            && (place.file().equals(program) ? lines : imported(place.file()))
                .get()
                .contains(place.line()));
  }

  private static <T> void toggle(ObjectProperty<Set<T>> set, T member) {
    Set<T> changed = new HashSet<>(set.get());
    if (!changed.remove(member)) {
      changed.add(member);
    }
    set.set(Set.copyOf(changed));
  }
}
