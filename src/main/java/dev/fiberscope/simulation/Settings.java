package dev.fiberscope.simulation;

import java.util.EnumMap;
import java.util.Map;

/** The settings that someone has chosen. Any other has its default. */
public record Settings(Map<Setting, String> chosen) {
  public static final Settings NONE = new Settings(Map.of());

  public Settings {
    chosen = Map.copyOf(chosen);
    chosen.forEach(
        (setting, value) -> {
          if (!setting.accepts(value)) {
            throw new IllegalArgumentException(setting.id() + " takes " + setting.range());
          }
        });
  }

  /** The value must be one that the setting {@linkplain Setting#accepts accepts}. */
  public Settings with(Setting setting, String value) {
    return new Settings(Map.of(setting, value)).over(this);
  }

  public Settings without(Setting setting) {
    Map<Setting, String> rest = copy();
    rest.remove(setting);
    return new Settings(rest);
  }

  /** These settings, and those of {@code weaker} where these have none. */
  public Settings over(Settings weaker) {
    Map<Setting, String> merged = weaker.copy();
    merged.putAll(chosen);
    return new Settings(merged);
  }

  public boolean has(Setting setting) {
    return chosen.containsKey(setting);
  }

  public String get(Setting setting) {
    return chosen.getOrDefault(setting, setting.defaultValue());
  }

  public double number(Setting setting) {
    return Double.parseDouble(get(setting));
  }

  public int whole(Setting setting) {
    return (int) number(setting);
  }

  public boolean isNode() {
    return get(Setting.HOST).equals("node");
  }

  public boolean isDevelopment() {
    return get(Setting.BUILD).equals("development");
  }

  public boolean slices() {
    return get(Setting.SLICING).equals("on");
  }

  /** Whether real React could produce a run with these settings. */
  public boolean isRealistic() {
    return slices() && number(Setting.SLICE) == NONE.number(Setting.SLICE);
  }

  private Map<Setting, String> copy() {
    Map<Setting, String> copy = new EnumMap<>(Setting.class);
    copy.putAll(chosen);
    return copy;
  }
}
