package dev.fiberscope.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.trace.Event;
import dev.fiberscope.trace.Trace;
import dev.fiberscope.trace.Transcript;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Runs programs in the test's own process, and reads what came of them. */
public final class Runs {
  /** A loaded machine must not turn a test's run into one that is out of time. */
  public static final Settings PATIENT = Settings.NONE.with(Setting.MAX_SECONDS, "300");

  private Runs() {}

  public static Run run(String name, String text) {
    return Simulation.run(Program.of(name, text), PATIENT);
  }

  /** The transcript's lines, of a run that must have had no problem. */
  public static List<String> transcript(Run run) {
    assertThat(run.error()).isNull();
    return lines(run.trace());
  }

  public static List<String> lines(Trace trace) {
    return Transcript.of(trace).stream().map(Transcript.Line::toString).toList();
  }

  /** The transcript without its times, and with logs as their bare text. */
  public static List<String> logs(Run run) {
    return transcript(run).stream().map(line -> line.replaceFirst("^\\S+ (log ?)?", "")).toList();
  }

  /** Only what the program itself logged. */
  public static List<String> console(Run run) {
    return transcript(run).stream()
        .filter(line -> line.matches("\\S+ log .*"))
        .map(line -> line.replaceFirst("^\\S+ log ", ""))
        .toList();
  }

  public static List<String> logs(String text) {
    return logs(run("test.js", text));
  }

  /** As {@code file:line:column: message}, of a run that must have had a problem. */
  public static String error(Run run) {
    assertThat(run.error()).as("the problem of %s", lines(run.trace())).isNotNull();
    return run.error().describe(Locale.ENGLISH);
  }

  public static List<Event> events(Trace trace) {
    return IntStream.range(0, trace.size()).mapToObj(trace::event).toList();
  }

  public static <T extends Event> List<T> events(Run run, Class<T> type) {
    return events(run.trace()).stream().filter(type::isInstance).map(type::cast).toList();
  }
}
