package dev.fiberscope.ui.document;

import dev.fiberscope.ui.settings.UserFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Unsaved texts, one file each in the user's folder. They are written off the window's thread as a
 * person types, so that even a kill loses nothing.
 */
public final class Drafts implements AutoCloseable {
  private static final String FOLDER = "drafts";
  private static final String SUFFIX = ".properties";
  private static final AtomicLong LAST_ID = new AtomicLong();

  /**
   * An unsaved text.
   *
   * @param id one for each time a program is opened, so that two windows never share a file
   * @param origin the {@link Saved#origin} of what was being edited
   * @param base the saved text that the edits began from
   */
  public record Draft(String id, String origin, String base, String text) {
    /** Whether one of these is a newer draft of the same program, as a second window leaves. */
    public boolean isBehindAnother(List<Draft> drafts) {
      return drafts.stream()
          .anyMatch(other -> other.origin.equals(origin) && other.id.compareTo(id) > 0);
    }
  }

  private final UserFolder folder;
  private final Consumer<IOException> onFailure;
  private final Map<String, Optional<Draft>> pending = new ConcurrentHashMap<>();

  /** Not a virtual thread, which would wait for as long as others keep its carriers busy. */
  private final ExecutorService writer =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().name("drafts").daemon().factory());

  private boolean failing;

  public Drafts(UserFolder folder, Consumer<IOException> onFailure) {
    this.folder = folder;
    this.onFailure = onFailure;
  }

  /** An id that sorts after all earlier ones. */
  static String newId() {
    return LAST_ID.updateAndGet(last -> Math.max(last + 1, System.currentTimeMillis()))
        + "-"
        + UUID.randomUUID();
  }

  /** Newest first, with those that could not be written yet. */
  public synchronized List<Draft> all() {
    flush();
    var found = new TreeMap<String, Optional<Draft>>(Comparator.reverseOrder());
    storedIds().forEach(id -> found.put(id, read(id)));
    found.putAll(pending);
    return found.values().stream().flatMap(Optional::stream).toList();
  }

  boolean hasUnwrittenText() {
    return pending.values().stream().anyMatch(Optional::isPresent);
  }

  private List<String> storedIds() {
    try (Stream<Path> files = Files.list(folder.path().resolve(FOLDER))) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(SUFFIX))
          .map(name -> name.substring(0, name.length() - SUFFIX.length()))
          .toList();
    } catch (IOException _) {
      return List.of();
    }
  }

  public Optional<Draft> of(String origin) {
    return all().stream().filter(draft -> draft.origin.equals(origin)).findFirst();
  }

  void keep(Draft draft) {
    pending.put(draft.id, Optional.of(draft));
    writer.execute(this::flush);
  }

  void drop(String id) {
    pending.put(id, Optional.empty());
    writer.execute(this::flush);
  }

  /** Writes what is waiting, and says whether all of it is now on disk. */
  public synchronized boolean flush() {
    try {
      // Newest first: a draft that replaces an older one is written before that one is deleted.
      for (var change : new TreeMap<>(pending).reversed().entrySet()) {
        if (change.getValue().isPresent()) {
          write(change.getValue().get());
        } else {
          Files.deleteIfExists(folder.path().resolve(nameOf(change.getKey())));
        }
        pending.remove(change.getKey(), change.getValue());
      }
      failing = false;
      return true;
    } catch (IOException e) {
      if (!failing) {
        onFailure.accept(e);
      }
      failing = true;
      return false;
    }
  }

  @Override
  public void close() {
    writer.close();
  }

  private void write(Draft draft) throws IOException {
    var values = new Properties();
    values.putAll(Map.of("origin", draft.origin, "base", draft.base, "text", draft.text));
    folder.write(nameOf(draft.id), values);
  }

  private Optional<Draft> read(String id) {
    Properties values = folder.read(nameOf(id));
    return Optional.ofNullable(values.getProperty("text"))
        .map(
            text ->
                new Draft(
                    id, values.getProperty("origin", id), values.getProperty("base", ""), text));
  }

  private static String nameOf(String id) {
    return FOLDER + "/" + id + SUFFIX;
  }
}
