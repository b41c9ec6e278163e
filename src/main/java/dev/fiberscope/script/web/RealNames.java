package dev.fiberscope.script.web;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What real Chromium and Node offer, so that whatever is not simulated can be named. */
public enum RealNames {
  CHROMIUM("window"),
  NODE("global");

  private static final Pattern MEMBER =
      Pattern.compile("([\\w$]+)(\\(\\))?(?:#(-?\\d+))?(?::(\\S+))?");
  private static final Map<RealNames, Properties> LISTS = new ConcurrentHashMap<>();
  private static final Map<String, Map<String, Member>> MEMBERS = new ConcurrentHashMap<>();

  private final String globalType;

  /**
   * A property of a real object.
   *
   * @param constant its value, if that is a number which never changes
   * @param type the interface of its value, if that is an object which is always there
   */
  public record Member(
      String name, boolean isFunction, @Nullable Long constant, @Nullable String type) {}

  RealNames(String globalType) {
    this.globalType = globalType;
  }

  /** What the global object is listed as. */
  public String globalType() {
    return globalType;
  }

  /** The members that a class or a sampled object adds to those of its parent. */
  public Map<String, Member> of(String type) {
    return MEMBERS.computeIfAbsent(
        this + type,
        _ -> {
          Map<String, Member> members = new LinkedHashMap<>();
          for (Matcher found = MEMBER.matcher(lists().getProperty(type, "")); found.find(); ) {
            Long constant = found.group(3) == null ? null : Long.valueOf(found.group(3));
            members.put(
                found.group(1),
                new Member(found.group(1), found.group(2) != null, constant, found.group(4)));
          }
          return members;
        });
  }

  public boolean knows(String type) {
    return lists().containsKey(type);
  }

  public @Nullable String parentOf(String type) {
    return lists().getProperty("parent." + type);
  }

  /** The type, and then its ancestors. */
  public List<String> lineage(String type) {
    return Stream.iterate(type, Objects::nonNull, this::parentOf).toList();
  }

  public static String interfaceOf(String tag) {
    return CHROMIUM.lists().getProperty("tag." + tag, "HTMLElement");
  }

  public static List<String> tags() {
    return CHROMIUM.lists().stringPropertyNames().stream()
        .filter(key -> key.startsWith("tag."))
        .map(key -> key.substring("tag.".length()))
        .toList();
  }

  public static List<String> nodeModules() {
    return List.of(NODE.lists().getProperty("modules").split(" ", -1));
  }

  private Properties lists() {
    return LISTS.computeIfAbsent(this, _ -> load(name().toLowerCase(Locale.ROOT) + ".properties"));
  }

  private static Properties load(String resource) {
    try (InputStream file = RealNames.class.getResourceAsStream(resource)) {
      Properties lists = new Properties();
      lists.load(Objects.requireNonNull(file));
      return lists;
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }
}
