package dev.fiberscope.script.react;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.reconciler.version.ReactVersion;
import dev.fiberscope.simulation.Program;
import dev.fiberscope.simulation.Run;
import dev.fiberscope.simulation.Runs;
import dev.fiberscope.simulation.Setting;
import dev.fiberscope.simulation.Settings;
import dev.fiberscope.simulation.Simulation;
import dev.fiberscope.trace.Millis;
import dev.fiberscope.trace.OutputEvent.Logged;
import dev.fiberscope.trace.OutputEvent.Remark;
import dev.fiberscope.trace.OutputEvent.Topic;
import dev.fiberscope.trace.ReactEvent.ActivityToggled;
import dev.fiberscope.trace.ReactEvent.ComponentCalled;
import dev.fiberscope.trace.ReactEvent.EffectCalled;
import dev.fiberscope.trace.ReactEvent.EffectReason;
import dev.fiberscope.trace.ReactEvent.RenderReason;
import dev.fiberscope.trace.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/**
 * What the trace says of a development build and of an Activity. The recordings hold what they do.
 */
class DevelopmentTest {
  private static final Path RESOURCES = Path.of("src/test/resources");
  private static final Settings FREE = Runs.PATIENT.with(Setting.CPU, "free");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          import { StrictMode } from 'react';                          | development
          // StrictMode                                                | production
          // @build production\\nimport { StrictMode } from 'react';   | production
          // @build development                                        | development
          """)
  void theBuildFollowsStrictModeUnlessItIsSet(String top, String build) {
    Run run =
        Runs.run("app.jsx", top.replace("\\n", "\n") + "\nconsole.log(process.env.NODE_ENV);");

    assertThat(run.settings().get(Setting.BUILD)).isEqualTo(build);
    assertThat(Runs.logs(run)).containsExactly(build);
  }

  @Test
  void strictModeInAnImportedFileCountsToo(@TempDir Path folder) throws Exception {
    Files.writeString(folder.resolve("shell.jsx"), "export { StrictMode as Shell } from 'react';");
    Path main =
        Files.writeString(
            folder.resolve("main.jsx"),
            "import './shell';\nconsole.log(import.meta.env.MODE, import.meta.env.DEV);");

    assertThat(Runs.logs(Simulation.run(Program.read(main), FREE)))
        .containsExactly("development true");
  }

  @Test
  void onlyTheLogsOfRepeatedCallsAreRehearsals() {
    Run run =
        Runs.run(
            "App.jsx",
            """
            import { StrictMode, useEffect, useState } from 'react';
            import { createRoot } from 'react-dom/client';
            function App() {
              useState(() => console.log('init'));
              console.log('render');
              useEffect(() => {
                console.log('effect');
                queueMicrotask(() => console.log('later'));
                return () => console.log('clean-up');
              }, []);
            }
            createRoot(document.getElementById('root')).render(<StrictMode><App /></StrictMode>);
            """);
    Trace trace = run.trace();

    assertThat(
            IntStream.range(0, trace.size())
                .filter(step -> trace.event(step) instanceof Logged)
                .mapToObj(
                    step ->
                        ((Logged) trace.event(step)).text() + (trace.isRehearsal(step) ? "!" : "")))
        .containsExactly(
            "init",
            "init!",
            "render",
            "render!",
            "effect",
            "clean-up!",
            "effect!",
            "later",
            "later");
  }

  @Test
  void whatStrictModeAddsIsMarked() throws IOException {
    Run run = run("conformance/react/strict-twice.jsx", FREE);

    assertThat(Runs.events(run, ComponentCalled.class))
        .map(ComponentCalled::reason)
        .containsExactly(
            RenderReason.MOUNT,
            RenderReason.STRICT_MODE,
            RenderReason.STATE,
            RenderReason.STRICT_MODE);
    assertThat(Runs.events(run, EffectCalled.class))
        .map(EffectCalled::reason)
        .containsExactly(
            EffectReason.RENDER,
            EffectReason.STRICT_MODE,
            EffectReason.STRICT_MODE,
            EffectReason.RENDER,
            EffectReason.RENDER);
  }

  @Test
  void inProductionNothingIsDoubledAndNothingWarns() throws IOException {
    Settings production = FREE.with(Setting.BUILD, "production");

    assertThat(Runs.logs(run("conformance/react/strict-twice.jsx", production)))
        .containsOnlyOnce("render false", "effect false");
    assertThat(Runs.events(run("warnings/mistakes.jsx", production), Remark.class)).isEmpty();
  }

  @Test
  void anActivitySaysWhenItHidesAndWhyItsEffectsRun() throws IOException {
    Run run = run("conformance/react/activity-store.jsx", FREE);

    assertThat(Runs.events(run, ActivityToggled.class))
        .map(ActivityToggled::hidden)
        .containsExactly(true, false);
    assertThat(Runs.events(run, EffectCalled.class))
        .filteredOn(EffectCalled::cleanup)
        .map(EffectCalled::reason)
        .containsExactly(EffectReason.VISIBILITY);
  }

  @ParameterizedTest
  @FieldSource("dev.fiberscope.reconciler.version.ReactVersion#ALL")
  void weWarnWhereRealReactDoes(ReactVersion version) throws IOException {
    Run run = run("warnings/mistakes.jsx", FREE.with(Setting.REACT, version.id()));
    Path own = RESOURCES.resolve("warnings/mistakes." + version + ".txt");
    List<String> real =
        Files.readAllLines(Files.exists(own) ? own : RESOURCES.resolve("warnings/mistakes.txt"))
            .stream()
            .filter(line -> line.endsWith(" log warning"))
            .distinct()
            .toList();

    assertThat(
            IntStream.range(0, run.trace().size())
                .filter(step -> run.trace().event(step) instanceof Remark)
                .mapToObj(step -> Millis.fixed(run.trace().time(step)) + " log warning"))
        .isEqualTo(real);
    assertThat(Runs.events(run, Remark.class))
        .containsExactly(
            remark(Topic.MISSING_KEY, "NoKeys"),
            remark(Topic.DUPLICATE_KEY, "SameKeys", "k"),
            remark(Topic.FUNCTION_AS_CHILD, "FunctionChild"),
            remark(Topic.FIELD_WITHOUT_ON_CHANGE, "Frozen", "value"),
            remark(Topic.ATTRIBUTE_AS_PROP, "class", "className"),
            remark(Topic.UPDATE_WHILE_RENDERING, "Setter", "SetsParent"),
            remark(Topic.FIELD_CHANGES_CONTROL, "TakesControl", "value"),
            remark(Topic.UNCACHED_SNAPSHOT, "Uncached"),
            remark(Topic.EFFECT_RETURNS_VALUE, "AsyncEffect"));
  }

  private static Remark remark(Topic topic, String... details) {
    return new Remark(topic, List.of(details));
  }

  private static Run run(String file, Settings settings) throws IOException {
    return Simulation.run(
        Program.of("app.jsx", Files.readString(RESOURCES.resolve(file))), settings);
  }
}
