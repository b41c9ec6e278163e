package dev.fiberscope.script.inspect;

import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.script.engine.Mirror;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.IntFunction;

/** Draws the box that Node's {@code console.table} does. */
public final class NodeTable {
  private static final String VALUES = "Values";

  /** The cells of each column by row; row -1 is the heading. */
  private final Map<String, Map<Integer, String>> columns = new LinkedHashMap<>();

  private int rows;

  private NodeTable() {}

  /** With an array for {@code wanted}, only those properties get a column. */
  public static String of(JsValue data, JsValue wanted) {
    var table = new NodeTable();
    if (new Mirror(data).content(Integer.MAX_VALUE) instanceof Mirror.Content.Keyed keyed) {
      table.addEntries(keyed);
    } else {
      table.addProperties(data, wanted);
    }
    return table.draw();
  }

  private void addEntries(Mirror.Content.Keyed keyed) {
    Map<Integer, String> index = column("(iteration index)");
    for (Mirror.Entry entry : keyed.entries()) {
      index.put(rows, Integer.toString(rows));
      if (keyed.isMap()) {
        column("Key").put(rows, cell(entry.key()));
      }
      column(VALUES).put(rows++, cell(entry.value()));
    }
  }

  private void addProperties(JsValue data, JsValue wanted) {
    Map<Integer, String> index = column("(index)");
    Map<Integer, String> primitives = new LinkedHashMap<>();
    List<String> only =
        wanted.isArray() ? wanted.elements().stream().map(JsValue::asString).toList() : null;
    if (only != null) {
      only.forEach(this::column);
    }
    for (String name : data.keys()) {
      JsValue row = data.get(name);
      index.put(rows, name);
      if (!row.isObject()) {
        primitives.put(rows, cell(row));
      }
      for (String key : row.keys()) {
        if (only == null || only.contains(key)) {
          column(key).put(rows, cell(row.get(key)));
        }
      }
      rows++;
    }
    if (!primitives.isEmpty() && only == null) {
      column(VALUES).putAll(primitives);
    }
  }

  private Map<Integer, String> column(String heading) {
    return columns.computeIfAbsent(heading, _ -> new LinkedHashMap<>(Map.of(-1, heading)));
  }

  private static String cell(JsValue value) {
    int depth = !value.isArray() && value.keys().size() > 2 ? -1 : 0;
    return NodeFormat.inspect(value, depth).replaceAll("\\n\\s*", " ");
  }

  private String draw() {
    List<Map<Integer, String>> cells = new ArrayList<>(columns.values());
    int[] widths =
        cells.stream()
            .mapToInt(
                column -> column.values().stream().mapToInt(NodeLayout::widthOf).max().orElse(0))
            .toArray();
    IntFunction<String> rule = column -> "─".repeat(widths[column] + 2);
    var box = new StringJoiner("\n").add(line("┌┬┐", rule));
    for (int row = -1; row < rows; row++) {
      int at = row;
      box.add(
          line(
              "│││",
              column -> {
                String text = cells.get(column).getOrDefault(at, "");
                return " " + text + " ".repeat(widths[column] - NodeLayout.widthOf(text) + 1);
              }));
      if (row < 0) {
        box.add(line("├┼┤", rule));
      }
    }
    return box.add(line("└┴┘", rule)).toString();
  }

  /** The edges are the left, inner and right characters of the line. */
  private String line(String edges, IntFunction<String> cell) {
    var line = new StringJoiner(edges.substring(1, 2), edges.substring(0, 1), edges.substring(2));
    for (int column = 0; column < columns.size(); column++) {
      line.add(cell.apply(column));
    }
    return line.toString();
  }
}
