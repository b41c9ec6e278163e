package dev.fiberscope.ui.session;

import dev.fiberscope.story.Panel;
import dev.fiberscope.ui.settings.Preferences;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * Which panels are on show: those that fit of the chapter's or else of all, less what a person has
 * hidden and with what they have added.
 */
public final class PanelChoice {
  private final ObjectProperty<List<String>> stored;
  private final Map<Panel, Boolean> chosen = new EnumMap<>(Panel.class);
  private final ObjectProperty<Set<Panel>> shown =
      new SimpleObjectProperty<>(Set.of(Panel.PROGRAM));
  private final ObjectProperty<Set<Panel>> usual = new SimpleObjectProperty<>(shown.get());
  private final Map<List<Panel>, Set<Panel>> fitted = new HashMap<>();
  private Function<List<Panel>, Set<Panel>> fitting = _ -> Set.of(Panel.PROGRAM);
  private List<Panel> chapter = List.of();
  private @Nullable Panel maximised;
  private boolean remembering;
  private boolean comparing;

  PanelChoice(Preferences preferences) {
    stored = preferences.lines("panels");
  }

  public ObservableValue<Set<Panel>> shown() {
    return shown;
  }

  /** What is shown where neither a chapter nor maximising says otherwise. */
  ObservableValue<Set<Panel>> usual() {
    return usual;
  }

  public boolean isShown(Panel panel) {
    return shown.get().contains(panel);
  }

  public Optional<Panel> maximised() {
    return Optional.ofNullable(maximised);
  }

  /** How to narrow a chapter's panels, or for an empty list the run's, to those that fit. */
  public void setFitting(Function<List<Panel>, Set<Panel>> narrowing) {
    fitting = narrowing;
    fitted.clear();
    update();
  }

  public void toggle(Panel panel) {
    maximised = null;
    update();
    chosen.put(panel, !isShown(panel));
    update();
    store(panel);
  }

  /** Keeps a panel on show from now on, without making that a setting. */
  public void keep(Panel panel) {
    chosen.put(panel, true);
    if (maximised != panel) {
      maximised = null;
    }
    update();
  }

  /** Gives a panel the whole board, or gives the board back. */
  public void toggleMaximised(Panel panel) {
    maximised = maximised == panel ? null : panel;
    update();
  }

  /** Forgets what was hidden, added and maximised. */
  public void reset() {
    if (remembering) {
      stored.set(List.of());
    }
    start(remembering);
  }

  /**
   * Begins again for another program.
   *
   * @param withSettings false for a lesson, whose words must not speak of a hidden panel
   */
  public void start(boolean withSettings) {
    remembering = withSettings;
    maximised = null;
    comparing = false;
    chosen.clear();
    for (Panel panel : Panel.values()) {
      for (boolean visible : List.of(true, false)) {
        if (withSettings && stored.get().contains(entry(panel, visible))) {
          chosen.put(panel, visible);
        }
      }
    }
    update();
  }

  /** A chapter did not choose its panels for a comparison that the viewer has asked for. */
  void setComparing(boolean asked) {
    comparing = asked;
    update();
  }

  void setChapter(List<Panel> panels) {
    chapter = panels;
    update();
  }

  private void store(Panel panel) {
    if (remembering) {
      List<String> entries = new ArrayList<>(stored.get());
      entries.removeAll(List.of(entry(panel, true), entry(panel, false)));
      entries.add(entry(panel, isShown(panel)));
      stored.set(entries);
    }
  }

  private static String entry(Panel panel, boolean visible) {
    return (visible ? "+" : "-") + panel.id();
  }

  private void update() {
    setIfChanged(usual, withChoices(List.of()));
    setIfChanged(
        shown,
        maximised != null ? Set.of(maximised) : withChoices(comparing ? List.of() : chapter));
  }

  private Set<Panel> withChoices(List<Panel> wanted) {
    Set<Panel> panels = fitted.computeIfAbsent(wanted, fitting);
    return Arrays.stream(Panel.values())
        .filter(panel -> chosen.getOrDefault(panel, panels.contains(panel)))
        .collect(Collectors.toUnmodifiableSet());
  }

  private static void setIfChanged(ObjectProperty<Set<Panel>> property, Set<Panel> panels) {
    if (!panels.equals(property.get())) {
      property.set(panels);
    }
  }
}
