package dev.fiberscope.trace;

/** The Scheduler's five priorities, which are five timeouts. */
public enum Priority {
  IMMEDIATE(1, "Immediate", -1),
  USER_BLOCKING(2, "UserBlocking", 250),
  NORMAL(3, "Normal", 5_000),
  LOW(4, "Low", 10_000),
  IDLE(5, "Idle", 1_073_741_823);

  private final int level;
  private final String label;
  private final int timeout;

  Priority(int level, String label, int timeout) {
    this.level = level;
    this.label = label;
    this.timeout = timeout;
  }

  /** The priority that a program means by a number; Normal for any that it does not know. */
  public static Priority ofLevel(int level) {
    return level >= 1 && level <= 5 ? values()[level - 1] : NORMAL;
  }

  /** The number that the {@code scheduler} package exports. */
  public int level() {
    return level;
  }

  public String label() {
    return label;
  }

  /** How many milliseconds a task may wait before it has expired. */
  public int timeout() {
    return timeout;
  }
}
