package dev.fiberscope.script.source;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A file that only passes on what other files export. One icon from such a file must not load its
 * ten thousand others.
 */
final class Barrel {
  private static final Pattern STATEMENT =
      Pattern.compile(
          "\\G(?:[\\s;]++|//.*+|/\\*(?s:.*?)\\*/|[\"']use"
              + " \\w++[\"']|(import|export)\\s*+(?:\\{([\\w$,\\s]*+)}|\\*\\s*+(?:as\\s++([\\w$]++))?|([\\w$]++)(?=\\s++from))\\s*+(?:from\\s*+([\"'][^\"'\\n"
              + "]++[\"']))?)");
  private static final Pattern NAME = Pattern.compile("([\\w$]++)(?:\\s++as\\s++([\\w$]++))?");

  private final Map<String, Origin> imports = new HashMap<>();
  private final Map<String, Origin> exports = new HashMap<>();
  private final List<Origin> starExports = new ArrayList<>();

  /** An export of another file, or {@code *} for all of them as one. The address has its quotes. */
  private record Origin(String name, String address, int offset) {
    String exportedAs(String alias) {
      String what =
          !name.equals("*")
              ? "{ " + name + " as " + alias + " }"
              : alias.isEmpty() ? "*" : "* as " + alias;
      return "export " + what + " from " + address + ";";
    }
  }

  private Barrel() {}

  /** Nothing if the file does anything else as well. */
  static Optional<Barrel> of(String source) {
    var barrel = new Barrel();
    int end = 0;
    for (Matcher found = STATEMENT.matcher(source); found.find() && barrel.read(found); ) {
      end = found.end();
    }
    return end == source.length() ? Optional.of(barrel) : Optional.empty();
  }

  /**
   * The same file with only these of its exports. Its files keep their order, for the sake of
   * cycles.
   */
  String narrowedTo(Set<String> names) {
    return Stream.concat(
            names.stream()
                .filter(exports::containsKey)
                .map(name -> Map.entry(name, requireNonNull(exports.get(name)))),
            starExports.stream()
                .filter(_ -> !exports.keySet().containsAll(names))
                .map(star -> Map.entry("", star)))
        .sorted(Comparator.comparingInt(export -> export.getValue().offset()))
        .map(export -> export.getValue().exportedAs(export.getKey()))
        .collect(Collectors.joining("", "export {};", ""));
  }

  /** Returns whether the statement was understood. */
  private boolean read(Matcher statement) {
    if (statement.group(1) == null) {
      return true;
    }
    Map<String, Origin> table = statement.group(1).equals("import") ? imports : exports;
    String address = statement.group(5);
    int offset = statement.start();
    if (statement.group(2) != null) {
      for (Matcher name = NAME.matcher(statement.group(2)); name.find(); ) {
        Origin origin =
            address == null
                ? imports.get(name.group(1))
                : new Origin(name.group(1), address, offset);
        if (origin == null) {
          return false;
        }
        table.put(requireNonNullElse(name.group(2), name.group(1)), origin);
      }
    } else if (address == null) {
      return false;
    } else if (statement.group(3) != null) {
      table.put(statement.group(3), new Origin("*", address, offset));
    } else if (statement.group(4) != null) {
      table.put(statement.group(4), new Origin("default", address, offset));
    } else {
      starExports.add(new Origin("*", address, offset));
    }
    return true;
  }
}
