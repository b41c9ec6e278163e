package dev.fiberscope.ui.session;

import dev.fiberscope.runs.OpenRun;
import dev.fiberscope.ui.settings.Preferences;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;

/** What was opened lately, newest first. */
public final class RecentFiles {
  private static final int MOST = 10;

  private final ObjectProperty<List<String>> origins;

  RecentFiles(Preferences preferences) {
    origins = preferences.lines("recent");
  }

  public List<String> files() {
    return origins.get().stream().filter(OpenRun::isFile).toList();
  }

  public ObservableValue<Boolean> any() {
    return origins.map(_ -> !files().isEmpty());
  }

  /** What was open last, which may also be a lesson's id or an untitled program. */
  Optional<String> last() {
    return origins.get().stream().findFirst();
  }

  void add(String origin) {
    origins.set(Stream.concat(Stream.of(origin), files().stream()).distinct().limit(MOST).toList());
  }
}
