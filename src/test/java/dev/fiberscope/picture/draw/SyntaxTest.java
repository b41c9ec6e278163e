package dev.fiberscope.picture.draw;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.picture.draw.Syntax.Token;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class SyntaxTest {
  @Test
  void coloursJsxWithoutTakingAComparisonForATag() {
    assertThat(
            Syntax.tokens("if (a<b) go(<Row n={12} />, 'x'); // why").stream()
                .filter(token -> token.ink() != Ink.TEXT))
        .containsExactly(
            new Token("if", Ink.KEYWORD),
            new Token("go", Ink.FUNCTION),
            new Token("Row", Ink.TAG),
            new Token("12", Ink.NUMBER),
            new Token("'x'", Ink.STRING),
            new Token("// why", Ink.COMMENT));
  }

  @Test
  void aCommentKeepsItsInkOnEachOfItsLines() {
    assertThat(Syntax.lines("/* one\r\ntwo */"))
        .containsExactly(
            List.of(new Token("/* one", Ink.COMMENT)), List.of(new Token("two */", Ink.COMMENT)));
  }

  @Test
  void noTextIsLostWhateverIsTyped() {
    var random = new Random(7);
    String alphabet = "a1 '\"`/*\\\n<>(.가";
    for (int round = 0; round < 500; round++) {
      String source =
          random
              .ints(30, 0, alphabet.length())
              .mapToObj(at -> alphabet.substring(at, at + 1))
              .collect(Collectors.joining());
      assertThat(Syntax.tokens(source).stream().map(Token::text).collect(Collectors.joining()))
          .isEqualTo(source);
    }
  }
}
