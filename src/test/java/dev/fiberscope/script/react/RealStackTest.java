package dev.fiberscope.script.react;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.reconciler.version.ReactVersion;
import dev.fiberscope.simulation.Runs;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Event;
import dev.fiberscope.trace.StackEvent.Entered;
import dev.fiberscope.trace.StackEvent.Left;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Holds the stack on screen to the real one, which {@code recorder/stacks.js} took. */
class RealStackTest {
  private static final Path STACKS = Path.of("src/test/resources/stacks");

  /**
   * The real functions that the picture leaves out: wrappers, walks of the tree, and the program's.
   */
  private static final String LEFT_OUT =
      String.join(
          "|",
          "eval|App|probe|react_stack_bottom_frame|beginWork\\$1|\\w+InDEV",
          "(mountIndeterminate|updateFunction)Component|\\w+Impl|\\w+WhenReady",
          "finishConcurrentRender|completeRoot|flushSpawnedWork|flushPendingEffects",
          "commitHook\\w+|commitPassive\\w+|recursively\\w+|\\w+(OnFiber|_begin|_complete)");

  @ParameterizedTest
  @FieldSource("dev.fiberscope.reconciler.version.ReactVersion#ALL")
  void weShowTheRealStackAtARenderALayoutEffectAndAPassiveEffect(ReactVersion version)
      throws IOException {
    List<String> real =
        Files.readAllLines(STACKS.resolve(version + ".txt")).stream()
            .map(line -> line.replace("OnAllRoots flushSyncWorkAcrossRoots_impl", "OnAllRoots"))
            .map(
                line ->
                    Stream.of(line.split(" "))
                        .filter(name -> !name.matches(LEFT_OUT))
                        .collect(joining(" ")))
            .toList();
    // They are in the source, so we show them, but these builds inline them.
    String inlined = version.equals(ReactVersion.V19_3) ? " flushWork workLoop" : "";

    assertThat(shown(version).stream().map(line -> line.replace(inlined, "")))
        .hasSize(9)
        .isEqualTo(real);
  }

  private static List<String> shown(ReactVersion version) throws IOException {
    var run =
        Runs.run(
            "probe.jsx",
            "// @react " + version + "\n" + Files.readString(STACKS.resolve("probe.jsx")));
    List<String> labels =
        Runs.logs(run).stream()
            .filter(line -> line.matches("\\w+ (render|layout|passive)"))
            .toList();
    List<String> stacks = new ArrayList<>();
    List<Callee> stack = new ArrayList<>();
    for (Event event : Runs.events(run.trace())) {
      if (event instanceof Left) {
        stack.removeLast();
      } else if (event instanceof Entered(Callee callee, _)) {
        stack.add(callee);
        if (callee.name().equals("probe")) {
          stacks.add(labels.get(stacks.size()) + ": " + namesOf(stack));
        }
      }
    }
    return stacks;
  }

  private static String namesOf(List<Callee> stack) {
    return stack.stream()
        .filter(
            frame ->
                frame.origin() == Callee.Origin.REACT || frame.origin() == Callee.Origin.SCHEDULER)
        .map(Callee::name)
        .collect(joining(" "));
  }
}
