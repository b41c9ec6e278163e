package dev.fiberscope.script;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Ends a run with a problem. It is an {@code Error}, so that neither the program nor the code that
 * handles the program's exceptions catches it.
 */
public final class RunAbort extends Error {
  private final String key;
  private final transient List<String> details;
  private final transient @Nullable Position position;

  /**
   * Stops at the statement that is running.
   *
   * @param key names a message in the {@code problems} bundle
   * @param details fill the message's {@code %1$s} and so on
   */
  public RunAbort(String key, String... details) {
    this(key, List.of(details), null);
  }

  private RunAbort(String key, List<String> details, @Nullable Position position) {
    super(key + " " + details, null, false, false);
    this.key = key;
    this.details = details;
    this.position = position;
  }

  /** The program used an API that exists, but is not simulated. */
  public static RunAbort unsupported(String api) {
    return new RunAbort("unsupported", api);
  }

  /** The program reached a limit, whose size is the message's one detail. */
  public static RunAbort limit(String key, int size) {
    return new RunAbort(key, String.format(Locale.ROOT, "%,d", size));
  }

  /** The same stop, blamed on an earlier statement, such as the one that queued an input. */
  public RunAbort at(@Nullable Position blamed) {
    return new RunAbort(key, details, blamed);
  }

  public String key() {
    return key;
  }

  public List<String> details() {
    return details;
  }

  public @Nullable Position position() {
    return position;
  }
}
