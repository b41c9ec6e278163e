package dev.fiberscope.trace;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a run tells the person who watches it. */
public sealed interface OutputEvent extends Event {
  /** A console call: {@code text} as Node prints it, and its arguments for opening. */
  record Logged(Level level, String text, List<Inspected> values) implements OutputEvent {}

  /** An uncaught error or an unhandled rejection, as {@code String(error)}. */
  record Uncaught(String text, @Nullable Place place) implements OutputEvent {}

  /** A choice of the simulation that the person should know of. It is not in the transcript. */
  record Remark(Topic topic, List<String> details) implements OutputEvent {}

  enum Level {
    LOG,
    WARN,
    ERROR
  }

  /** What a remark is about. Each names its details. */
  enum Topic {
    /** The address that had no {@code sim.respond}. */
    DEFAULT_RESPONSE,
    /** No details. Real Node may run a zero timer before an immediate, or after it. */
    TIMER_RACE,
    /** No details. Real Node may finish a file read earlier or later. */
    FILE_RACE,
    /** The delay asked for, and the delay given. */
    TIMER_CLAMPED,
    /** The style sheet that is on another site, or that only Sass or Tailwind can compile. */
    STYLE_LEFT_OUT,
    /** The component that was mounted because the program had no {@code createRoot}. */
    AUTO_MOUNTED,
    /** The selector of a live input whose element is not on the page. */
    INPUT_MISSED,
    /** The virtual time at which a run was stopped, some time after its live use ended. */
    VISIT_ENDED,

    // The warnings of a development build.
    /** This and the next three: the component. */
    MISSING_KEY,
    FUNCTION_AS_CHILD,
    EFFECT_RETURNS_VALUE,
    UNCACHED_SNAPSHOT,
    /** The component, and the key. */
    DUPLICATE_KEY,
    /** The component that is rendering, and the one that it updates. */
    UPDATE_WHILE_RENDERING,
    /** The component, and the prop that controls its field. */
    FIELD_WITHOUT_ON_CHANGE,
    FIELD_CHANGES_CONTROL,
    /** The name that was given, and the one that was meant. */
    ATTRIBUTE_AS_PROP,

    /** The virtual time at which a program that never ends was stopped. */
    HORIZON
  }
}
