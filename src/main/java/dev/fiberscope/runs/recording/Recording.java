package dev.fiberscope.runs.recording;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fiberscope.story.StoryException;
import dev.fiberscope.story.lesson.Chapter;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.jspecify.annotations.Nullable;

/**
 * The folder of a talk's performances. Each is a numbered JSON file, with a WAV file of the same
 * name if there was a microphone. A chapter's newest is the one that counts, and none is ever
 * overwritten.
 */
public record Recording(Path folder) {
  public static final int LONGEST_SECONDS = 3600;

  private static final Pattern NAME = Pattern.compile("(\\d{1,9})-.*\\.json");
  private static final long MOST_BYTES = 200L << 20;
  private static final ObjectMapper JSON =
      new ObjectMapper()
          .setDefaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);

  /** A performance, with its sound if it has any. */
  public record Stored(Performance performance, @Nullable Path voice) {}

  public static Recording of(Path talk) {
    return new Recording(
        talk.resolveSibling(
            String.valueOf(talk.getFileName()).replaceFirst("(?i)\\.md$", "") + ".recording"));
  }

  /** The JSON file takes its place last, so a crash on the way leaves the recording as it was. */
  public void add(Performance performance, Optional<AudioInputStream> voice) throws IOException {
    if (Files.isSymbolicLink(folder)) {
      throw new FileAlreadyExistsException(folder.toString());
    }
    Files.createDirectories(folder);
    int serial = 1 + newestFirst().stream().findFirst().map(Recording::serialOf).orElse(0);
    Path file =
        folder.resolve(
            String.format(Locale.ROOT, "%04d-chapter-%d.json", serial, performance.number()));
    Path partial = folder.resolve(".partial");
    try {
      Files.deleteIfExists(voiceOf(file));
      Files.deleteIfExists(partial);
      if (voice.isPresent()) {
        AudioSystem.write(voice.get(), AudioFileFormat.Type.WAVE, partial.toFile());
        Files.move(partial, voiceOf(file), StandardCopyOption.ATOMIC_MOVE);
      }
      JSON.writeValue(partial.toFile(), performance);
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException failure) {
      Files.deleteIfExists(partial);
      Files.deleteIfExists(voiceOf(file));
      throw failure;
    }
  }

  /**
   * By the index of their chapter. They follow its title when it is moved, and its place when it is
   * renamed.
   */
  public Map<Integer, Stored> performances(List<Chapter> talk) {
    Map<Integer, Stored> byTitle = new HashMap<>();
    Map<Integer, Stored> all = new HashMap<>();
    try {
      for (Path file : newestFirst()) {
        Performance performance = read(file);
        var stored = new Stored(performance, isPlainFile(voiceOf(file)) ? voiceOf(file) : null);
        OptionalInt index = performance.indexIn(talk);
        if (index.isPresent()) {
          byTitle.putIfAbsent(index.getAsInt(), stored);
        } else if (performance.chapters() == talk.size()) {
          all.putIfAbsent(performance.number() - 1, stored);
        }
      }
    } catch (IOException failure) {
      throw StoryException.unreadable(folder, failure);
    }
    all.putAll(byTitle);
    return all;
  }

  private static Performance read(Path file) throws IOException {
    var damaged = new StoryException("recording.damaged", file);
    try {
      JsonNode tree =
          Files.size(file) > MOST_BYTES ? JSON.missingNode() : JSON.readTree(file.toFile());
      if (tree.path("format").asInt() > Performance.FORMAT) {
        throw new StoryException(
            "recording.format", file, tree.path("format").asInt(), Performance.FORMAT);
      }
      if (!tree.isObject()) {
        throw damaged;
      }
      return Optional.of(JSON.treeToValue(tree, Performance.class))
          .filter(Performance::isSound)
          .orElseThrow(() -> damaged);
    } catch (JacksonException unreadable) {
      throw damaged;
    }
  }

  /** No link is followed, since a lesson reaches nothing outside its own folder. */
  private List<Path> newestFirst() throws IOException {
    if (Files.isSymbolicLink(folder)) {
      throw new StoryException("lesson.outside", folder.getFileName());
    }
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> serialOf(file) >= 0 && isPlainFile(file))
          .sorted(Comparator.comparingInt(Recording::serialOf).reversed())
          .toList();
    }
  }

  private static boolean isPlainFile(Path file) {
    return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS);
  }

  private static int serialOf(Path file) {
    Matcher name = NAME.matcher(String.valueOf(file.getFileName()));
    return name.matches() ? Integer.parseInt(name.group(1)) : -1;
  }

  private static Path voiceOf(Path file) {
    return file.resolveSibling(String.valueOf(file.getFileName()).replaceFirst("json$", "wav"));
  }
}
