package dev.fiberscope.story.whatif;

import dev.fiberscope.story.why.CauseChain;
import dev.fiberscope.trace.Bisection;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.LoopEvent.JobAdded;
import dev.fiberscope.trace.Place;
import dev.fiberscope.trace.StackEvent.Statement;
import dev.fiberscope.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The {@code sim} call in a program's text that gives an input.
 *
 * @param end just past its closing bracket
 * @param lead how long after the call's first input this one comes, as a later key does
 */
public record InputCall(String text, int start, int end, double lead) {
  private static final Pattern CALL =
      Pattern.compile("\\bsim\\s*\\.\\s*(?:" + InputScript.NAMES + ")\\s*\\(");
  private static final Pattern AT = Pattern.compile("(?<=[{,])\\s*+(at)\\b(?:\\s*+:\\s*+)?");
  private static final Pattern NOT_CODE =
      Pattern.compile(
          "//.*+|/\\*(?s:.*?)\\*/|'(?:[^'\\\\\\n"
              + "]++|\\\\.)*+'|\"(?:[^\"\\\\\\n"
              + "]++|\\\\.)*+\"|`(?:[^`\\\\]++|\\\\.)*+`");

  /**
   * The call behind the input that starts at a step. Empty if there is none that gives only that
   * input or those keys: it may run more than once, or stand in another file.
   */
  public static Optional<InputCall> of(Trace trace, int step, String name, String text) {
    int added = trace.cause(step);
    int statement = statementOf(trace, added);
    if (statement < 0
        || !(trace.event(statement) instanceof Statement(Place place))
        || !place.file().equals(name)) {
      return Optional.empty();
    }
    List<Integer> calls = callsOn(trace, place);
    int lineStart = InputScript.startOfLine(text, place.line());
    String code = masked(text.substring(lineStart));
    int lineEnd = (code + "\n").indexOf('\n');
    List<MatchResult> written =
        CALL.matcher(code).results().takeWhile(call -> call.start() < lineEnd).toList();
    if (written.size() != calls.size()) {
      return Optional.empty();
    }
    int index = Bisection.first(calls.size(), at -> calls.get(at) > added) - 1;
    int close = endOfValue(code, written.get(index).end(), false);
    return close == code.length()
        ? Optional.empty()
        : Optional.of(
            new InputCall(
                text,
                lineStart + written.get(index).start(),
                lineStart + close + 1,
                dueOf(trace, added) - dueOf(trace, calls.get(index))));
  }

  /** The text with the input at another time. Empty if the call's options are not written out. */
  public Optional<String> movedTo(double time) {
    String number = InputScript.number(Math.max(0, Math.round((time - lead) * 10_000) / 10_000.0));
    String code = masked(text.substring(start, end));
    Matcher at = AT.matcher(code);
    if (code.contains("{") && at.find(code.lastIndexOf('{'))) {
      int valueEnd = code.substring(0, endOfValue(code, at.end(), true)).stripTrailing().length();
      return Optional.of(replacing(start + at.start(1), start + valueEnd, "at: " + number));
    }
    String arguments = code.substring(0, code.length() - 1).stripTrailing();
    if (arguments.endsWith("}")) {
      int open = start + arguments.lastIndexOf('{') + 1;
      return Optional.of(replacing(open, open, " at: " + number + ","));
    }
    int last = start + arguments.length();
    return arguments.endsWith("\"")
        ? Optional.of(replacing(last, last, ", { at: " + number + " }"))
        : Optional.empty();
  }

  /** The text without the call. Empty if it is part of a larger statement. */
  public Optional<String> removed() {
    int lineStart = text.lastIndexOf('\n', start - 1) + 1;
    String before = masked(text.substring(0, start)).stripTrailing();
    boolean opens =
        start == lineStart
            || before.isEmpty()
            || ";{}".contains(before.substring(before.length() - 1))
            || before.endsWith("<script>");
    Matcher rest =
        Pattern.compile("[ \\t]*+(?:;[ \\t]*+|(?=[\\n}]|//|\\z))")
            .matcher(text)
            .region(end, text.length());
    if (!opens || !rest.lookingAt()) {
      return Optional.empty();
    }
    boolean wholeLine =
        text.substring(lineStart, start).isBlank() && text.startsWith("\n", rest.end());
    return Optional.of(
        wholeLine ? replacing(lineStart, rest.end() + 1, "") : replacing(start, rest.end(), ""));
  }

  private String replacing(int from, int to, String with) {
    return text.substring(0, from) + with + text.substring(to);
  }

  /** The step of each call's first input, for the calls that one line made. */
  private static List<Integer> callsOn(Trace trace, Place line) {
    List<Integer> calls = new ArrayList<>();
    for (int step = 1; step < trace.size(); step++) {
      if (trace.event(step) instanceof JobAdded(Job job, _) && job.kind().isInput()) {
        int statement = statementOf(trace, step);
        boolean laterKey =
            job.kind() == Job.Kind.KEY
                && trace.event(step - 1) instanceof JobAdded(Job before, _)
                && before.kind() == Job.Kind.KEY;
        if (!laterKey && statement >= 0 && line.equals(CauseChain.lineOf(trace.event(statement)))) {
          calls.add(step);
        }
      }
    }
    return calls;
  }

  private static int statementOf(Trace trace, int step) {
    int cause = step;
    while (cause >= 0 && CauseChain.lineOf(trace.event(cause)) == null) {
      cause = trace.cause(cause);
    }
    return cause;
  }

  private static double dueOf(Trace trace, int added) {
    return ((JobAdded) trace.event(added)).job().due();
  }

  /** The same length of text, with comments as spaces and each string as nothing but quotes. */
  private static String masked(String source) {
    return NOT_CODE
        .matcher(source)
        .replaceAll(
            found -> (found.group().startsWith("/") ? " " : "\"").repeat(found.group().length()));
  }

  /** Where the bracket that is open closes or, if asked, where its next comma is. */
  private static int endOfValue(String code, int from, boolean atComma) {
    int depth = 0;
    for (int at = from; at < code.length(); at++) {
      char sign = code.charAt(at);
      depth += "([{".indexOf(sign) >= 0 ? 1 : ")]}".indexOf(sign) >= 0 ? -1 : 0;
      if (depth < 0 || (atComma && depth == 0 && sign == ',')) {
        return at;
      }
    }
    return code.length();
  }
}
