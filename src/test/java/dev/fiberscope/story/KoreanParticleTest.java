package dev.fiberscope.story;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KoreanParticleTest {
  @ParameterizedTest
  @CsvSource({
    "`App`, 이, 을, 으로",
    "`Row`, 가, 를, 로",
    "#3, 이, 을, 으로",
    "#7, 이, 을, 로",
    "#2, 가, 를, 로",
    "`Title`, 이, 을, 로",
    "콜백, 이, 을, 으로",
    "루트, 가, 를, 로",
    "`workLoop`, 가, 를, 로",
    "`ping`, 이, 을, 으로"
  })
  void koreanParticlesFollowTheSound(String word, String subject, String object, String towards) {
    assertThat(KoreanParticle.after(word, "이", "가")).isEqualTo(subject);
    assertThat(KoreanParticle.after(word, "을", "를")).isEqualTo(object);
    assertThat(KoreanParticle.after(word, "으로", "로")).isEqualTo(towards);
  }

  @Test
  void aParticleIsChosenAfterAClosingQuote() {
    assertThat(Words.of("story", Language.KO).get("fault.lesson.twice", "program"))
        .isEqualTo("\"program\"이 두 번 나옵니다.");
  }
}
