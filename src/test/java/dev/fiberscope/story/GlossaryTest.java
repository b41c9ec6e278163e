package dev.fiberscope.story;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GlossaryTest {
  @ParameterizedTest
  @CsvSource({
    "EN, 'slices,', slice",
    "EN, heap., heap",
    "EN, I/O, io",
    "EN, Scheduler’s, scheduler",
    "KO, 마이크로태스크가, microtask",
    "KO, 폴백을, fallback"
  })
  void aWordIsFoundWhateverFollowsIt(Language language, String word, String term) {
    assertThat(Glossary.termOf(word, language)).contains(term);
  }

  @ParameterizedTest
  @EnumSource
  void eachWordLeadsToItsOwnMeaning(Language language) {
    Words terms = Words.of("terms", language);
    for (String key : terms.keys()) {
      if (key.endsWith(".words")) {
        String term = key.substring(0, key.lastIndexOf('.'));
        assertThat(Glossary.meaning(term, language)).hasSizeBetween(10, 125);
        assertThat(terms.wordings(key))
            .allSatisfy(word -> assertThat(Glossary.termOf(word, language)).contains(term));
      }
    }
  }
}
