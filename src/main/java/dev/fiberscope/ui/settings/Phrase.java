package dev.fiberscope.ui.settings;

import dev.fiberscope.story.Language;
import dev.fiberscope.story.Words;
import java.util.Arrays;

/** A text that can be said in any language, so that what is on screen follows the switch. */
@FunctionalInterface
public interface Phrase {
  String in(Language language);

  /** From the window's bundle. An argument may be a phrase itself. */
  static Phrase of(String key, Object... arguments) {
    return language ->
        Words.of("window", language)
            .get(
                key,
                Arrays.stream(arguments)
                    .map(
                        argument ->
                            argument instanceof Phrase inner ? inner.in(language) : argument)
                    .toArray());
  }

  /** A name that is the same in every language. */
  static Phrase literal(String text) {
    return _ -> text;
  }
}
