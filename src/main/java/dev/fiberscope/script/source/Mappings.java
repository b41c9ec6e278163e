package dev.fiberscope.script.source;

import dev.fiberscope.script.Position;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code mappings} of a source map. swc4j's own reader fails on a line that has none. */
final class Mappings implements Code.SourceMap {
  private static final String DIGITS =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  private static final Pattern FIELD = Pattern.compile("\"mappings\":\"([^\"]*)\"");

  /** From a generated line and column to the original ones, all counted from 0. */
  private final NavigableMap<Long, int[]> originals = new TreeMap<>();

  Mappings(String sourceMap) {
    Matcher field = FIELD.matcher(sourceMap);
    String[] lines = field.find() ? field.group(1).split(";", -1) : new String[0];
    // Each number is a difference from the last: column, source, original line, original column.
    int[] sums = new int[5];
    for (int line = 0; line < lines.length; line++) {
      sums[0] = 0;
      for (String segment : lines[line].split(",", -1)) {
        if (addNumbers(segment, sums) >= 4) {
          originals.put(key(line, sums[0]), new int[] {sums[2], sums[3]});
        }
      }
    }
  }

  /** Returns how many numbers the segment held. */
  private static int addNumbers(String segment, int[] sums) {
    int count = 0;
    int bits = 0;
    int shift = 0;
    for (int index = 0; index < segment.length(); index++) {
      int digit = DIGITS.indexOf(segment.charAt(index));
      bits |= (digit & 31) << shift;
      shift += 5;
      if (digit < 32) {
        sums[count++] += (bits & 1) == 0 ? bits >>> 1 : -(bits >>> 1);
        bits = shift = 0;
      }
    }
    return count;
  }

  private static long key(int line, int column) {
    return (long) line << Integer.SIZE | column;
  }

  /** Code that swc made up has no mapping, and belongs with what comes before it. */
  @Override
  public Position original(Position generated) {
    var nearest = originals.floorEntry(key(generated.line() - 1, generated.column() - 1));
    int[] at = nearest == null ? new int[2] : nearest.getValue();
    return new Position(generated.file(), at[0] + 1, at[1] + 1);
  }
}
