package dev.fiberscope.export.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.fiberscope.export.film.FilmRun;
import dev.fiberscope.picture.view.Names;
import dev.fiberscope.picture.view.PreparedRun;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.Words;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Event;
import dev.fiberscope.trace.LoopEvent.JobStarted;
import dev.fiberscope.trace.OutputEvent.Logged;
import dev.fiberscope.trace.OutputEvent.Uncaught;
import dev.fiberscope.trace.Place;
import dev.fiberscope.trace.ReactEvent.ComponentCalled;
import dev.fiberscope.trace.SchedulerEvent.Queue;
import dev.fiberscope.trace.SchedulerEvent.SliceStarted;
import dev.fiberscope.trace.SchedulerEvent.TaskPopped;
import dev.fiberscope.trace.SchedulerEvent.TaskPromoted;
import dev.fiberscope.trace.SchedulerEvent.TaskScheduled;
import dev.fiberscope.trace.SchedulerEvent.TaskStarted;
import dev.fiberscope.trace.StackEvent.Entered;
import dev.fiberscope.trace.StackEvent.Left;
import dev.fiberscope.trace.TaskInfo;
import dev.fiberscope.trace.Trace;
import dev.fiberscope.trace.Transcript;
import dev.fiberscope.trace.timeline.Span;
import dev.fiberscope.trace.timeline.Track;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs as Chrome's JSON trace: each is a process, with a thread for each row of its timeline. */
public final class TraceEventFile {
  /** The rows, in the order of their thread ids. */
  private enum Row {
    STACK,
    SLICES,
    TASKS,
    RENDERS,
    COMMITS,
    PAINTS,
    CONSOLE
  }

  private static final List<Row> ROWS = List.of(Row.values());

  private final TraceEvents events;
  private final PreparedRun prepared;
  private final Trace trace;
  private final Language language;
  private final Words words;
  private final Deque<String> stack = new ArrayDeque<>();
  private final Map<Queue, Integer> heapSizes = new EnumMap<>(Queue.class);

  private TraceEventFile(TraceEvents events, PreparedRun prepared, Language language) {
    this.events = events;
    this.prepared = prepared;
    this.trace = prepared.trace();
    this.language = language;
    this.words = Words.of("export", language);
  }

  public static void write(List<FilmRun> filmRuns, Language language, Path file)
      throws IOException {
    try (JsonGenerator json = new JsonFactory().createGenerator(Files.newOutputStream(file))) {
      json.writeStartObject();
      json.writeStringField("displayTimeUnit", "ms");
      json.writeArrayFieldStart("traceEvents");
      int process = 0;
      for (FilmRun filmRun : filmRuns) {
        for (Map.Entry<String, PreparedRun> run : runsOf(filmRun, language)) {
          var events = new TraceEvents(json, ++process);
          events.nameProcess(run.getKey());
          new TraceEventFile(events, run.getValue(), language).writeRun();
        }
      }
      json.writeEndArray();
      json.writeEndObject();
    }
  }

  /** A film's run, or both of those that it compares, by name. */
  private static List<Map.Entry<String, PreparedRun>> runsOf(FilmRun filmRun, Language language) {
    PreparedRun prepared = filmRun.prepared();
    return prepared
        .versus()
        .map(
            versus ->
                List.of(
                    Map.entry(versus.comparison().first().label(language), prepared),
                    Map.entry(versus.comparison().second().label(language), versus.other())))
        .orElse(List.of(Map.entry(filmRun.run().program().name(), prepared)));
  }

  private void writeRun() throws IOException {
    for (Row row : ROWS) {
      events.nameThread(thread(row), words.get("row." + Words.keyOf(row)));
    }
    for (int step = 0; step < trace.size(); step++) {
      writeStep(trace.event(step), trace.time(step));
    }
    // A run that met a limit ends in the middle of its calls.
    while (!stack.isEmpty()) {
      pop(trace.duration());
    }
    writeSpans(Row.SLICES, Track.SLICES);
    writeTasks();
    writeSpans(Row.RENDERS, Track.RENDERS);
    writeSpans(Row.COMMITS, Track.COMMITS);
    for (Span paint : prepared.timeline().spans(Track.PAINTS)) {
      events.instant(thread(Row.PAINTS), words.get("span.paint"), paint.start());
    }
    for (Span wait : prepared.timeline().spans(Track.INPUTS)) {
      if (trace.event(wait.first()) instanceof JobStarted started) {
        Map<String, Object> input = Map.of("input", Names.of(started.job(), language));
        events.overlapping(
            thread(Row.STACK),
            words.get("span.input"),
            wait.first(),
            wait.start(),
            wait.end(),
            input);
      }
    }
  }

  private void writeStep(Event event, double time) throws IOException {
    switch (event) {
      case Entered(Callee callee, _) -> push(Names.of(callee, language), time, sourceOf(callee));
      case Left _ -> pop(time);
      case Logged _, Uncaught _ ->
          events.instant(thread(Row.CONSOLE), String.valueOf(Transcript.textOf(event)), time);
      case TaskScheduled(_, Queue queue) -> resize(queue, 1, time);
      case TaskPopped(Queue queue, _) -> resize(queue, -1, time);
      case TaskPromoted _ -> {
        resize(Queue.TIMER_QUEUE, -1, time);
        resize(Queue.TASK_QUEUE, 1, time);
      }
      default -> {}
    }
  }

  private void push(String name, double time, Map<String, Object> details) throws IOException {
    stack.push(name);
    events.begin(thread(Row.STACK), name, time, details);
  }

  private void pop(double time) throws IOException {
    events.end(thread(Row.STACK), stack.pop(), time);
  }

  private void resize(Queue queue, int change, double time) throws IOException {
    events.counter(queue.label(), time, heapSizes.merge(queue, change, Integer::sum));
  }

  private void writeSpans(Row row, Track track) throws IOException {
    for (Span span : prepared.timeline().spans(track)) {
      events.end(thread(row), begin(row, span), span.end());
    }
  }

  /** An arrow leads from each yield to the run that resumes it, and is known by that run's step. */
  private void writeTasks() throws IOException {
    int thread = thread(Row.TASKS);
    String arrow = words.get("span.resume");
    for (Span span : prepared.timeline().spans(Track.TASKS)) {
      String name = begin(Row.TASKS, span);
      if (trace.event(span.first()) instanceof TaskStarted started && started.resumed()) {
        events.arrow(true, thread, arrow, span.first(), span.start());
      }
      if (span.sequel() != Span.NONE && trace.event(span.sequel()) instanceof TaskStarted) {
        events.arrow(false, thread, arrow, span.sequel(), span.end());
      }
      events.end(thread, name, span.end());
    }
  }

  /** Opens a span's slice, and returns its name. */
  private String begin(Row row, Span span) throws IOException {
    Map<String, Object> details = new HashMap<>();
    String name =
        switch (trace.event(span.first())) {
          case SliceStarted(double budget) -> {
            details.put("budget", budget);
            yield words.get("span.slice");
          }
          case TaskStarted started -> {
            TaskInfo task = prepared.index().task(started.task());
            details.put("didTimeout", started.timedOut());
            details.put("expirationTime", task.expirationTime());
            yield "#"
                + task.id()
                + " "
                + task.priority().label()
                + " "
                + Names.of(task.callback(), language);
          }
          case ComponentCalled called -> {
            details.put("reason", Words.keyOf(called.reason()));
            String component = prepared.index().fiber(called.fiber()).name();
            yield span.sequel() == Span.NONE ? component : words.get("span.discarded", component);
          }
          default -> words.get("span.commit");
        };
    events.begin(thread(row), name, span.start(), details);
    return name;
  }

  private static Map<String, Object> sourceOf(Callee callee) {
    Place place = callee.place();
    return place == null ? Map.of() : Map.of("source", place.file() + ":" + place.line());
  }

  private static int thread(Row row) {
    return ROWS.indexOf(row) + 1;
  }
}
