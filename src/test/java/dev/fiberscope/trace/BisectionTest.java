package dev.fiberscope.trace;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BisectionTest {
  @Test
  void findsTheFirstIndexFromAnyStartAndLooksAtNoneOutside() {
    for (int size = 0; size <= 40; size++) {
      for (int from = 0; from <= size; from++) {
        for (int answer = 0; answer <= size; answer++) {
          assertFinds(from, size, answer);
        }
      }
    }
  }

  private static void assertFinds(int from, int size, int answer) {
    assertThat(Bisection.first(size, index -> index >= answer)).isEqualTo(answer);
    assertThat(
            Bisection.firstFrom(
                from,
                size,
                index -> {
                  assertThat(index).isBetween(from, size - 1);
                  return index >= answer;
                }))
        .isEqualTo(Math.max(from, answer));
  }
}
