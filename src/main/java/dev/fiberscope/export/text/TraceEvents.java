package dev.fiberscope.export.text;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Map;
import java.util.TreeMap;

/** Writes the events of one process in the Trace Event Format. Times are given in milliseconds. */
final class TraceEvents {
  private static final String CATEGORY = "fiberscope";

  private final JsonGenerator json;
  private final int process;

  TraceEvents(JsonGenerator json, int process) {
    this.json = json;
    this.process = process;
  }

  void nameProcess(String name) throws IOException {
    metadata("process_name", 1, Map.of("name", name));
  }

  void nameThread(int thread, String name) throws IOException {
    metadata("thread_name", thread, Map.of("name", name));
    metadata("thread_sort_index", thread, Map.of("sort_index", thread));
  }

  /** Opens a slice inside whichever is open on the thread. */
  void begin(int thread, String name, double time, Map<String, Object> details) throws IOException {
    open("B", thread, name, time);
    close(details);
  }

  void end(int thread, String name, double time) throws IOException {
    open("E", thread, name, time);
    close(Map.of());
  }

  void instant(int thread, String name, double time) throws IOException {
    open("I", thread, name, time);
    json.writeStringField("s", "t");
    close(Map.of());
  }

  /** A stretch that may overlap others of its name, as slices may not. */
  void overlapping(
      int thread, String name, int id, double start, double end, Map<String, Object> details)
      throws IOException {
    linked("b", thread, name, id, start);
    close(details);
    linked("e", thread, name, id, end);
    close(Map.of());
  }

  /** One end of an arrow, which is tied to the slice that is open on the thread. */
  void arrow(boolean head, int thread, String name, int id, double time) throws IOException {
    linked(head ? "f" : "s", thread, name, id, time);
    if (head) {
      json.writeStringField("bp", "e");
    }
    close(Map.of());
  }

  void counter(String name, double time, int value) throws IOException {
    open("C", 1, name, time);
    close(Map.of("size", value));
  }

  private void metadata(String name, int thread, Map<String, Object> values) throws IOException {
    open("M", thread, name, 0);
    close(values);
  }

  /** An id must be unique in the file, not only in its process. */
  private void linked(String phase, int thread, String name, int id, double time)
      throws IOException {
    open(phase, thread, name, time);
    json.writeStringField("id", "0x" + Long.toHexString((long) process << 32 | id));
  }

  private void open(String phase, int thread, String name, double time) throws IOException {
    json.writeStartObject();
    json.writeStringField("ph", phase);
    json.writeStringField("cat", phase.equals("M") ? "__metadata" : CATEGORY);
    json.writeStringField("name", name);
    json.writeNumberField("pid", process);
    json.writeNumberField("tid", thread);
    // Chrome leaves out whatever happens at 0, so that instant is written as 1 ns.
    long nanoseconds = Math.max(1, Math.round(time * 1e6));
    json.writeFieldName("ts");
    json.writeNumber(BigDecimal.valueOf(nanoseconds, 3).stripTrailingZeros().toPlainString());
  }

  private void close(Map<String, Object> arguments) throws IOException {
    json.writeObjectFieldStart("args");
    for (var argument : new TreeMap<>(arguments).entrySet()) {
      json.writeObjectField(argument.getKey(), argument.getValue());
    }
    json.writeEndObject();
    json.writeEndObject();
  }
}
