package dev.fiberscope.trace;

/** The step between a lane and a Scheduler priority. */
public enum EventPriority {
  DISCRETE("Discrete"),
  CONTINUOUS("Continuous"),
  DEFAULT("Default"),
  IDLE("Idle");

  private final String label;

  EventPriority(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }
}
