package dev.fiberscope.story;

import java.util.Arrays;
import java.util.Optional;

/** The views of a run. Lessons, settings and {@code --panels} name them by id. */
public enum Panel {
  PROGRAM("program"),
  INSIDE("inside"),
  TASK_QUEUE("task-queue"),
  TIMER_QUEUE("timer-queue"),
  STACK("stack"),
  FIBERS("fibers"),
  LANES("lanes"),
  LOOP("loop"),
  PAGE("page"),
  CONSOLE("console"),
  VARIABLES("variables"),
  WHY("why"),
  COMPARE("compare"),
  TIMELINE("timeline");

  private final String id;

  Panel(String id) {
    this.id = id;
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
