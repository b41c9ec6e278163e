package dev.fiberscope.story;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;

/**
 * The views of a run, in the order in which they are read: down each column, from the left.
 * Lessons, settings and {@code --panels} name them by id.
 */
public enum Panel {
  PROGRAM("program", 20),
  INSIDE("inside", 100),
  VARIABLES("variables", 120),
  TASK_QUEUE("task-queue", 30),
  TIMER_QUEUE("timer-queue", 50),
  FIBERS("fibers", 60),
  LANES("lanes", 110),
  LOOP("loop", 90),
  STACK("stack", 40),
  PAGE("page", 80),
  CONSOLE("console", 70),
  COMPARE("compare", 130),
  WHY("why", 140),
  TIMELINE("timeline", 10);

  /** The order in which panels get a place when there is not room for all. */
  public static final Comparator<Panel> BY_IMPORTANCE =
      Comparator.comparingInt(panel -> panel.rank);

  private final String id;
  private final int rank;

  Panel(String id, int rank) {
    this.id = id;
    this.rank = rank;
  }

  public static Optional<Panel> withId(String id) {
    return Arrays.stream(values()).filter(panel -> panel.id.equals(id)).findFirst();
  }

  public String id() {
    return id;
  }

  public String title(Language language) {
    return Words.of("board", language).get("panel." + id);
  }
}
