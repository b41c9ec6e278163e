package dev.fiberscope.simulation;

import dev.fiberscope.reconciler.version.ReactVersion;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Something that a flag ({@code --cpu free}) or a header ({@code // @cpu free}) can set. */
public enum Setting {
  REACT(
      "react", ReactVersion.DEFAULT.id(), ReactVersion.ALL.stream().map(ReactVersion::id).toList()),
  /** Unless it is set, it is development for a program that uses {@code StrictMode}. */
  BUILD("build", "production", List.of("development", "production")),
  /** Unless it is set, it follows from what the program uses. */
  HOST("host", "browser", List.of("browser", "node")),
  CPU("cpu", "laptop", List.of("free", "laptop", "phone")),
  /** Unless it is set, it is the one that the Scheduler would pick on the host. */
  TRANSPORT("transport", "MessageChannel", List.of("MessageChannel", "setTimeout", "setImmediate")),
  SLICING("slicing", "on", List.of("on", "off")),
  /** The length of a time slice in milliseconds. */
  SLICE("slice", "5", 0.0625, 10_000),
  /** Which way the orders go that are a race in real Node. */
  RACES("races", "usual", List.of("usual", "flipped")),
  /** The virtual milliseconds after which a program that keeps ticking is left. */
  HORIZON("horizon", "60000", 1, 1e12),
  /** In kilobytes. */
  MAX_SOURCE("max-source", "2048", 1, 1_000_000),
  /** How many files one run may load, those of packages included. */
  MAX_FILES("max-files", "10000", 1, 1_000_000),
  /** In megabytes, for all of those files together. */
  MAX_CODE("max-code", "32", 1, 1024),
  MAX_STEPS("max-steps", "3000000", 1, 1e9),
  /** In seconds of real time. */
  MAX_SECONDS("max-seconds", "10", 1, 86_400),
  /** In megabytes, for the worker's heap. */
  MAX_MEMORY("max-memory", "1024", 128, 1_000_000);

  private final String id;
  private final String defaultValue;

  @SuppressWarnings("ImmutableEnumChecker") // Always an unmodifiable list.
  private final List<String> choices;

  private final double min;
  private final double max;

  Setting(String id, String defaultValue, List<String> choices) {
    this(id, defaultValue, choices, 0, 0);
  }

  Setting(String id, String defaultValue, double min, double max) {
    this(id, defaultValue, List.of(), min, max);
  }

  Setting(String id, String defaultValue, List<String> choices, double min, double max) {
    this.id = id;
    this.defaultValue = defaultValue;
    this.choices = choices;
    this.min = min;
    this.max = max;
  }

  public static Optional<Setting> withId(String id) {
    return Arrays.stream(values()).filter(setting -> setting.id.equals(id)).findFirst();
  }

  /** Its name in a flag or a header. */
  public String id() {
    return id;
  }

  public String defaultValue() {
    return defaultValue;
  }

  /** The values that it takes; empty if it takes a number. */
  public List<String> choices() {
    return choices;
  }

  /** The values that a menu offers. */
  public List<String> offered() {
    return this == SLICE ? List.of("1", "2", "5", "10", "16", "50") : choices;
  }

  /** Whether it protects the person's machine, so that a header may lower it but not raise it. */
  public boolean isLimit() {
    return id.startsWith("max-");
  }

  /** Whether a stranger's file may ask for this value, which the setting accepts. */
  public boolean isSafe(String value) {
    return !isLimit() || Double.parseDouble(value) < Double.parseDouble(defaultValue);
  }

  public boolean accepts(String value) {
    if (!choices.isEmpty()) {
      return choices.contains(value);
    }
    return value.matches("\\d{1,13}(\\.\\d{1,6})?")
        && Double.parseDouble(value) >= min
        && Double.parseDouble(value) <= max;
  }

  /** What it takes, in no language: {@code on | off} or {@code 1 … 86400}. */
  public String range() {
    return choices.isEmpty()
        ? (min < 1 ? Double.toString(min) : Long.toString((long) min)) + " … " + (long) max
        : String.join(" | ", choices);
  }
}
