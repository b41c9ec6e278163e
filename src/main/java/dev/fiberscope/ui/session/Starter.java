package dev.fiberscope.ui.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.fiberscope.story.Language;
import dev.fiberscope.story.Words;
import dev.fiberscope.ui.settings.Phrase;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** A program to begin one's own from. */
public enum Starter {
  SCRIPT,
  COUNTER,
  SEARCH,
  SCHEDULER,
  NODE;

  public Phrase title() {
    return Phrase.of("starter." + Words.keyOf(this));
  }

  String text(Language language) {
    if (this == SCRIPT) {
      return Phrase.of("file.new").in(language);
    }
    try (InputStream in =
        requireNonNull(
            Starter.class.getResourceAsStream("starters/" + Words.keyOf(this) + ".jsx"))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
