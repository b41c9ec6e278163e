package dev.fiberscope.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.script.RunAbort;
import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.script.engine.Realm;
import dev.fiberscope.script.engine.Sandbox;
import dev.fiberscope.script.web.RealNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No member that Chromium or Node has may read as undefined: it works, or it stops the run. */
class RealMembersTest {
  private static final Path SAMPLES = Path.of("src/test/resources/host-objects");

  /** Node has a default for this hook. A program only replaces it, and puts it back. */
  private static final String STACK_HOOK = "prepareStackTrace";

  /** The samples, then every class and what it holds, then an element of each tag. */
  private static final String EVERYTHING =
      """
      for (const name of sim.classes) {
        if (!sim.works(globalThis, name)) continue;
        sample(`static.${name}`, globalThis[name]);
        sim.samplePrototype(name, globalThis[name].prototype);
      }
      for (const [tag, type] of sim.tags) {
        const made = tag === 'script' || tag === 'iframe' || tag === 'link' ? null : document.createElementNS('', tag);
        if (made) sample(type, made);
      }
      """;

  private final Set<String> undefined = new TreeSet<>();
  private int checked;

  @ParameterizedTest
  @CsvSource({"browser, CHROMIUM, 20000", "node, NODE, 2000"})
  void everyRealMemberWorksOrStopsTheRun(String host, RealNames names, int atLeast)
      throws IOException {
    String text = Files.readString(SAMPLES.resolve(host + ".js")) + EVERYTHING + "sim.done();";
    List<String> logs = new ArrayList<>();
    Program program = Program.of("samples.js", text);
    var files = program.open(Settings.NONE);
    Settings settings = SettingsResolver.resolve(files, Runs.PATIENT.with(Setting.HOST, host));

    var builder = new RunBuilder(program, settings);
    var assembly = new Assembly(Sandbox::new, new StepLimit(builder, settings), files, settings);
    try (Realm realm = assembly.realm()) {
      realm
          .global()
          .define()
          .action(
              "sample",
              call ->
                  check(
                      names,
                      call.arg(0).asString(),
                      call.arg(1),
                      !call.arg(0).asString().matches("TypedArray|Intl\\..*")));
      realm
          .sim()
          .define()
          .action(
              "samplePrototype", call -> check(names, call.arg(0).asString(), call.arg(1), false))
          .method("works", call -> read(call.arg(0), call.arg(1).asString()).isFunction())
          .action("done", _ -> logs.add("done"))
          .value(
              "classes",
              names.of(names.globalType()).keySet().stream()
                  .filter(
                      name ->
                          names.knows(name) && names.of(names.globalType()).get(name).isFunction())
                  .toList())
          .value(
              "tags",
              names == RealNames.NODE
                  ? List.of()
                  : RealNames.tags().stream()
                      .map(tag -> List.of(tag, RealNames.interfaceOf(tag)))
                      .toList());
      assembly.run(null);
    }
    assertThat(Runs.lines(builder.build(null).trace())).isEmpty();

    assertThat(logs).containsExactly("done");
    assertThat(undefined).isEmpty();
    assertThat(checked).isGreaterThan(atLeast);
  }

  /** A prototype's accessors cannot be read on it, so there it is enough that they exist. */
  private void check(RealNames names, String type, JsValue object, boolean reads) {
    for (String owner : names.lineage(type)) {
      for (String name : names.of(owner).keySet()) {
        checked++;
        if (!name.equals(STACK_HOOK)
            && (!object.has(name) || (reads && read(object, name).isUndefined()))) {
          undefined.add(owner + "." + name);
        }
      }
    }
  }

  private static JsValue read(JsValue object, String name) {
    try {
      return object.get(name);
    } catch (RunAbort notSimulated) {
      assertThat(notSimulated.key()).isEqualTo("unsupported");
      return JsValue.NULL;
    }
  }
}
