package dev.fiberscope.story;

import dev.fiberscope.trace.Millis;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One bundle of text in one language: {@code dev/fiberscope/words/NAME_en.properties} or {@code
 * _ko}. {@code {0}} stands for the first argument. A Korean particle after it is written in both
 * forms, as in {@code {0}[이/가]}, and the one that fits the argument's last sound is kept. An
 * English noun is written as in {@code {0}[ frame/ frames]}.
 */
public final class Words {
  private static final Pattern SLOT =
      Pattern.compile("\\{(\\d+)}(?:([`\"]?)\\[([^/\\]]*)/([^\\]]*)])?");

  /** Every frame asks for its bundles hundreds of times. */
  private static final Map<Name, Words> LOADED = new ConcurrentHashMap<>();

  private record Name(String name, Language language) {}

  private final ResourceBundle bundle;

  private Words(ResourceBundle bundle) {
    this.bundle = bundle;
  }

  public static Words of(String name, Language language) {
    return LOADED.computeIfAbsent(
        new Name(name, language),
        _ ->
            new Words(ResourceBundle.getBundle("dev.fiberscope.words." + name, language.locale())));
  }

  /** A constant as keys and ids spell it: {@code TASK_QUEUE} is {@code task-queue}. */
  public static String keyOf(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public Set<String> keys() {
    return bundle.keySet();
  }

  /** The ways to say something, longest first, which its text separates by {@code |}. */
  public String[] wordings(String key, Object... arguments) {
    return Stream.of(bundle.getString(key).split("\\|", -1))
        .map(text -> fill(text, arguments))
        .toArray(String[]::new);
  }

  public boolean has(String key) {
    return bundle.containsKey(key);
  }

  /** The text for a key. A {@code Double} argument is a time, and is written briefly. */
  public String get(String key, Object... arguments) {
    return fill(bundle.getString(key), arguments);
  }

  private static String agreeing(String value, String first, String second) {
    if (first.startsWith(" ")) {
      return value.equals("1") ? first : second;
    }
    return KoreanParticle.after(value, first, second);
  }

  private static String fill(String text, Object... arguments) {
    if (arguments.length == 0) {
      return text;
    }
    return SLOT.matcher(text)
        .replaceAll(
            slot -> {
              Object argument = arguments[Integer.parseInt(slot.group(1))];
              String value =
                  argument instanceof Double millis ? Millis.brief(millis) : argument.toString();
              String particle =
                  slot.group(3) == null
                      ? ""
                      : slot.group(2) + agreeing(value, slot.group(3), slot.group(4));
              return Matcher.quoteReplacement(value + particle);
            });
  }
}
