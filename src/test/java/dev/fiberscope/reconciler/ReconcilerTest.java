package dev.fiberscope.reconciler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.reconciler.version.ReactVersion;
import dev.fiberscope.trace.ReactEvent.Discard;
import dev.fiberscope.trace.ReactEvent.RenderDiscarded;
import dev.fiberscope.trace.ReactEvent.UpdateDropped;
import dev.fiberscope.trace.ReactEvent.UpdateSkipped;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.FieldSource;

/** The reconciler with no JavaScript engine and no DOM, on every version. */
@ParameterizedClass
@FieldSource("dev.fiberscope.reconciler.version.ReactVersion#ALL")
class ReconcilerTest {
  private final Bench bench;
  private final Value useState;
  private final List<String> calls = new ArrayList<>();
  private Value setText;

  ReconcilerTest(ReactVersion version) {
    bench = new Bench(version);
    useState = bench.react.dispatcher().hook(BuiltInHook.OF_REACT.getFirst());
  }

  @Test
  void aTransitionYieldsOnceItsSliceIsUsedUp() {
    bench.transition(() -> bench.render(slow("a", 4.999), slow("b", 0.001), slow("c", 1)));

    bench.turn();
    assertThat(calls).containsExactly("a", "b");
    assertThat(bench.text()).isEmpty();

    bench.turn();
    assertThat(calls).containsExactly("a", "b", "c");
    assertThat(bench.text()).isEqualTo("abc");
  }

  @Test
  void aDefaultUpdateDoesNotYield() {
    bench.render(slow("a", 6), slow("b", 6));

    bench.turn();

    assertThat(bench.text()).isEqualTo("ab");
  }

  @Test
  void aSyncUpdateThrowsATransitionAwayAndItsStateIsRebased() {
    bench.render(bench.element(Plain.function(_ -> slow(state(), 6)), null));
    bench.settle();
    bench.transition(() -> append("T"));
    bench.turn();

    bench.react.flushSync(() -> append("S"));
    assertThat(bench.text()).isEqualTo("-S");
    bench.settle();

    assertThat(calls).containsExactly("-", "-T", "-S", "-TS");
    assertThat(bench.recorded(RenderDiscarded.class))
        .extracting(RenderDiscarded::reason)
        .containsExactly(Discard.INTERRUPTED);
    assertThat(bench.recorded(UpdateSkipped.class)).hasSize(1);
  }

  @Test
  void settingTheSameStateSchedulesNothing() {
    bench.render(bench.element(Plain.function(_ -> new Plain(state())), null));
    bench.settle();

    setText.call(new Plain("-"));

    assertThat(bench.turn()).isFalse();
    assertThat(bench.recorded(UpdateDropped.class)).hasSize(1);
  }

  @Test
  void keyedChildrenEndInOrderAfterAnyShuffle() {
    var random = new Random(1);
    for (int round = 0; round < 200; round++) {
      List<String> keys = new ArrayList<>(List.of("abcdefgh".split("")));
      Collections.shuffle(keys, random);
      List<String> shown = keys.subList(0, random.nextInt(keys.size() + 1));

      renderKeyed(shown);

      assertThat(bench.text()).isEqualTo(String.join("", shown));
    }
  }

  @Test
  void movingTheFirstChildToTheEndMovesOneNode() {
    renderKeyed(List.of("a", "b", "c", "d"));
    bench.page.insertions = 0;

    renderKeyed(List.of("b", "c", "d", "a"));

    assertThat(bench.page.insertions).isEqualTo(1);
  }

  private void renderKeyed(List<String> keys) {
    Value[] rows =
        keys.stream()
            .map(key -> bench.element(new Plain("p"), key, new Plain(key)))
            .toArray(Value[]::new);
    bench.react.flushSync(() -> bench.render(rows));
  }

  private Value slow(String text, double millis) {
    return bench.element(
        Plain.function(
            _ -> {
              calls.add(text);
              bench.now += millis;
              return new Plain(text);
            }),
        null);
  }

  private String state() {
    List<Value> pair = useState.call(new Plain("-")).elements();
    setText = pair.get(1);
    return pair.get(0).preview();
  }

  private void append(String letter) {
    setText.call(Plain.function(before -> new Plain(before[0].preview() + letter)));
  }
}
