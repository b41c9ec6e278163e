package dev.fiberscope.story.listing;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.fiberscope.story.Language;
import dev.fiberscope.story.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One function of one version of React, in a few lines. */
public record Listing(List<Line> lines) {
  private static final Pattern LINE =
      Pattern.compile("(?:\\[([^]]+)] )?(.*?)(?: // (\\S+))?(?: @ (.+))?$");
  private static final Map<String, Map<String, Listing>> BY_VERSION = new ConcurrentHashMap<>();

  /**
   * A line of code.
   *
   * @param commentKey empty if it has no comment
   * @param cues the calls and events that light it
   */
  public record Line(String code, String commentKey, Set<String> cues) {
    public String comment(Language language) {
      return commentKey.isEmpty()
          ? ""
          : Words.of("listings", language).get("comment." + commentKey);
    }
  }

  /** A version's listings, by each function's name in 19.0-rc. */
  public static Map<String, Listing> allOf(String version) {
    return BY_VERSION.computeIfAbsent(version, Listing::read);
  }

  /** The line of the first of these cues that has one. */
  OptionalInt lineOf(List<String> cues) {
    return cues.stream()
        .flatMapToInt(
            cue -> IntStream.range(0, lines.size()).filter(at -> lines.get(at).cues.contains(cue)))
        .findFirst();
  }

  private static Map<String, Listing> read(String version) {
    Map<String, Listing> listings = new HashMap<>();
    for (String block : source().split("\n== ", -1)) {
      List<String> rows = block.strip().lines().toList();
      if (!block.startsWith("#")) {
        var listing =
            new Listing(
                rows.stream().skip(1).flatMap(row -> parse(row, version).stream()).toList());
        Stream.of(rows.getFirst().split(" ")).forEach(name -> listings.put(name, listing));
      }
    }
    return Map.copyOf(listings);
  }

  private static Optional<Line> parse(String row, String version) {
    MatchResult parts = LINE.matcher(row).results().findFirst().orElseThrow();
    if (parts.group(1) != null
        && Stream.of(parts.group(1).split(" ")).noneMatch(version::startsWith)) {
      return Optional.empty();
    }
    Set<String> cues = parts.group(4) == null ? Set.of() : Set.of(parts.group(4).split(" "));
    return Optional.of(new Line(parts.group(2), requireNonNullElse(parts.group(3), ""), cues));
  }

  private static String source() {
    try (InputStream in = requireNonNull(Listing.class.getResourceAsStream("listings.txt"))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
