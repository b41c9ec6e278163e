package dev.fiberscope.trace.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.simulation.Runs;
import dev.fiberscope.trace.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayTest {
  private static final Path CASES = Path.of("src/test/resources/conformance");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "react/typing-with-deferred-value.jsx",
        "react/starved-transition-expires.jsx",
        "react/transition-keeps-old-page.jsx",
        "react/two-roots.jsx",
        "scheduler/ties-by-id.js",
        "browser/combinators.js",
        "node/ticks-hold-back-io.js"
      })
  void seekingToAStepGivesTheSameStateAsPlayingToIt(String name) throws IOException {
    Trace trace = Runs.run(name, Files.readString(CASES.resolve(name))).trace();
    List<Snapshot> played = new ArrayList<>();
    Snapshot state = Snapshot.START;
    for (int step = 0; step < trace.size(); step++) {
      state = state.advance(trace, step);
      played.add(state);
    }
    assertThat(played).hasSizeGreaterThan(100);
    assertThat(state.stack().frames()).isEmpty();
    assertThat(state.scheduler().heaps()).isEqualTo(Heaps.EMPTY);

    var replay = new Replay(trace);
    var random = new Random(name.hashCode());
    for (int seek = 0; seek < 150; seek++) {
      int step = random.nextInt(1, trace.size());
      assertThat(replay.at(step)).as("step %d", step).isEqualTo(played.get(step));
      assertThat(replay.at(step - 1)).as("back from %d", step).isEqualTo(played.get(step - 1));
    }
  }
}
