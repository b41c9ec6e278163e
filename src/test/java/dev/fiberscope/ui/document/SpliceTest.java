package dev.fiberscope.ui.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpliceTest {
  @ParameterizedTest(name = "line {2} of {0} is line {3} of {1}")
  @CsvSource({
    "a|b|c, x|a|b|c, 2, 3",
    "a|b|c, a|b|c|d, 2, 2",
    "a|b|c, a|bb|c, 2, 2",
    "a|b|c, a|b||c, 2, 2",
    "a|b|c, a||b|c, 2, 3",
    "a|b|c, b|c, 3, 2",
    "a|b|c, a|c, 2, 0",
  })
  void aLineFollowsItsCode(String before, String after, int line, int expected) {
    String old = before.replace('|', '\n');
    assertThat(Splice.between(old, after.replace('|', '\n')).follow(line, old).orElse(0))
        .isEqualTo(expected);
  }

  @Test
  void turnsAnyTextIntoAnyOther() {
    var random = new Random(1);
    for (int round = 0; round < 500; round++) {
      String before = Integer.toBinaryString(random.nextInt(64));
      String after = Integer.toBinaryString(random.nextInt(64));
      Splice splice = Splice.between(before, after);
      assertThat(new StringBuilder(before).replace(splice.from(), splice.to(), splice.inserted()))
          .hasToString(after);
    }
  }
}
