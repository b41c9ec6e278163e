package dev.fiberscope.ui.document;

import dev.fiberscope.simulation.Program;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * The files of a program, besides its first, that the person has edited. Each is a document with a
 * draft of its own.
 */
public final class ImportedFiles {
  private final Drafts drafts;
  private final Map<String, Document> byName = new LinkedHashMap<>();
  private final ObjectProperty<Map<String, String>> texts = new SimpleObjectProperty<>(Map.of());
  private final ObjectProperty<Map<String, String>> unsaved = new SimpleObjectProperty<>(Map.of());

  ImportedFiles(Drafts drafts) {
    this.drafts = drafts;
  }

  /** What they hold now, by name. */
  public ObservableValue<Map<String, String>> texts() {
    return texts;
  }

  /** The texts that differ from what is on disk. */
  public ObservableValue<Map<String, String>> unsaved() {
    return unsaved;
  }

  public List<Document> documents() {
    return List.copyOf(byName.values());
  }

  /** Takes an edit of a file that so far held {@code loaded}. */
  public void edit(Path folder, String name, String loaded, String text) {
    open(folder, name, loaded, text);
  }

  /** A file starts from the text that a run loaded, and then takes the edit, or else its draft. */
  private void open(Path folder, String name, String loaded, @Nullable String edited) {
    Document document = byName.get(name);
    if (document == null) {
      document = new Document(drafts);
      document.open(Saved.of(folder.resolve(name), Program.of(name, loaded)));
      byName.put(name, document);
      Stream.of(document.text(), document.edited())
          .forEach(cause -> cause.addListener((_, _, _) -> publish()));
    }
    if (edited != null) {
      document.edit(edited);
    }
    publish();
  }

  /**
   * Brings back the edits that were left unsaved in these files, and says whether there were any.
   */
  public boolean restore(Path folder, Map<String, String> loaded) {
    Set<String> drafted =
        drafts.all().stream().map(Drafts.Draft::origin).collect(Collectors.toSet());
    List<String> names =
        loaded.keySet().stream()
            .filter(name -> drafted.contains(folder.resolve(name).normalize().toString()))
            .toList();
    names.forEach(name -> open(folder, name, Objects.requireNonNull(loaded.get(name)), null));
    return !names.isEmpty();
  }

  void clear() {
    byName.clear();
    publish();
  }

  private void publish() {
    unsaved.set(textsOf(document -> document.edited().getValue()));
    texts.set(textsOf(_ -> true));
  }

  private Map<String, String> textsOf(Predicate<Document> wanted) {
    return byName.entrySet().stream()
        .filter(each -> wanted.test(each.getValue()))
        .collect(
            Collectors.toUnmodifiableMap(
                Map.Entry::getKey, each -> each.getValue().text().getValue()));
  }
}
