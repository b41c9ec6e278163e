package dev.fiberscope.ui.settings;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/**
 * The settings that outlive a launch, each written as it changes. A value that cannot be read gives
 * its default, and one that this version does not know is kept for the version that does.
 */
public final class Preferences {

  private static final String FILE = "settings.properties";
  private static final System.Logger LOG = System.getLogger(Preferences.class.getName());

  private final UserFolder folder;
  private final Properties stored;

  public Preferences(UserFolder folder) {
    this.folder = folder;
    this.stored = folder.read(FILE);
  }

  /** A setting that takes one of a few values. */
  public <T> ObjectProperty<T> oneOf(String key, List<T> values, T fallback) {
    Function<T, String> write = value -> value.toString().toLowerCase(Locale.ROOT);
    String text = stored.getProperty(key);
    T found =
        values.stream()
            .filter(value -> write.apply(value).equals(text))
            .findFirst()
            .orElse(fallback);
    return kept(key, found, write);
  }

  public ObjectProperty<Boolean> flag(String key, boolean fallback) {
    return oneOf(key, List.of(true, false), fallback);
  }

  /** A setting that is a list of one-line texts. */
  public ObjectProperty<List<String>> lines(String key) {
    return kept(
        key, stored.getProperty(key, "").lines().toList(), lines -> String.join("\n", lines));
  }

  /** A setting that gives numbers by name. */
  public ObjectProperty<Map<String, Double>> numbers(String key) {
    Map<String, Double> found = new TreeMap<>();
    Pattern.compile("(\\S+)=(-?\\d{1,9}(?:\\.\\d+)?)(?!\\S)")
        .matcher(stored.getProperty(key, ""))
        .results()
        .forEach(pair -> found.put(pair.group(1), Double.valueOf(pair.group(2))));
    return kept(
        key,
        found,
        numbers ->
            numbers.entrySet().stream()
                .map(pair -> String.format(Locale.ROOT, "%s=%.6f", pair.getKey(), pair.getValue()))
                .collect(Collectors.joining(" ")));
  }

  private <T> ObjectProperty<T> kept(String key, T initial, Function<T, String> write) {
    ObjectProperty<T> setting = new SimpleObjectProperty<>(initial);
    setting.subscribe((_, value) -> store(key, write.apply(value)));
    return setting;
  }

  private void store(String key, String value) {
    // Read afresh, so that what another window has stored meanwhile stays.
    Properties values = folder.read(FILE);
    values.setProperty(key, value);
    try {
      folder.write(FILE, values);
    } catch (IOException e) {
      LOG.log(System.Logger.Level.WARNING, e.toString());
    }
  }
}
