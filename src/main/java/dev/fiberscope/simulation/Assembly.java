package dev.fiberscope.simulation;

import dev.fiberscope.host.EventLoop;
import dev.fiberscope.host.Thrown;
import dev.fiberscope.host.VirtualClock;
import dev.fiberscope.host.browser.BrowserLoop;
import dev.fiberscope.host.node.NodeLoop;
import dev.fiberscope.reconciler.ReactVersion;
import dev.fiberscope.scheduler.Scheduler;
import dev.fiberscope.script.Position;
import dev.fiberscope.script.ProgramStop;
import dev.fiberscope.script.browser.BrowserGlobals;
import dev.fiberscope.script.builtin.Clocks;
import dev.fiberscope.script.builtin.Console;
import dev.fiberscope.script.builtin.Cpu;
import dev.fiberscope.script.builtin.CpuMeter;
import dev.fiberscope.script.builtin.MissingElements;
import dev.fiberscope.script.builtin.ReactShortcuts;
import dev.fiberscope.script.builtin.SchedulerModule;
import dev.fiberscope.script.engine.JsError;
import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.script.engine.Modules;
import dev.fiberscope.script.engine.Realm;
import dev.fiberscope.script.engine.Sandbox;
import dev.fiberscope.script.inspect.Inspector;
import dev.fiberscope.script.node.NodeGlobals;
import dev.fiberscope.script.react.ReactModules;
import dev.fiberscope.script.source.Page;
import dev.fiberscope.script.source.ProgramFiles;
import dev.fiberscope.script.source.Usage;
import dev.fiberscope.trace.SchedulerEvent.Transport;
import dev.fiberscope.trace.StackEvent.RunBegan;
import dev.fiberscope.trace.StepSink;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Puts a host, the Scheduler and React together in a realm, and runs the program on them. */
final class Assembly {
  private final Realm realm;
  private final VirtualClock clock;
  private final CpuMeter meter;
  private final ProgramFiles files;
  private final Settings settings;
  private final ReactVersion version;
  private final MissingElements missingElements;

  Assembly(Sandbox sandbox, StepSink sink, ProgramFiles files, Settings settings) {
    this.clock = new VirtualClock(sink);
    this.meter =
        new CpuMeter(clock, Cpu.valueOf(settings.get(Setting.CPU).toUpperCase(Locale.ROOT)));
    this.realm =
        new Realm(sandbox, clock.recorder(), files, meter::chargeStatements, Inspector::inspect);
    this.missingElements = new MissingElements(realm);
    this.files = files;
    this.settings = settings;
    this.version = ReactVersion.withId(settings.get(Setting.REACT)).orElseThrow();
  }

  /** The caller closes it. */
  Realm realm() {
    return realm;
  }

  void run() {
    realm.recorder().record(new RunBegan(version.id(), settings.isNode(), settings.isRealistic()));
    realm.modules().announce(files.entry());
    Page page = Page.of(files);
    var usage = new Usage(page.scripts());
    if (usage.isEmpty()) {
      throw new ProgramStop("file.empty");
    }
    Console.install(realm, clock);
    Clocks.install(realm, clock);
    EventLoop loop = newLoop();
    var scheduler =
        new Scheduler(
            new LoopSchedulerHost(loop, transport()),
            realm.recorder(),
            version.scheduler(),
            settings.number(Setting.SLICE));
    SchedulerModule.install(realm, scheduler);
    var shortcuts = new ReactShortcuts(realm);
    BrowserGlobals window = null;
    if (loop instanceof BrowserLoop browser) {
      window = new BrowserGlobals(realm, browser);
      window.install();
      browser.document().open(page.body());
      shortcuts.installGlobals(usage);
      installBundlerGlobals(usage);
      if (usage.looksUpElements()) {
        missingElements.watch();
      }
    } else if (loop instanceof NodeLoop node) {
      new NodeGlobals(realm, node, files.entry()).install();
    }
    ReactModules.install(
        realm,
        loop,
        window,
        new ReactModules.Setup(version, settings.slices(), scheduler, meter::chargeFiber));
    boolean commonJs = settings.isNode() || usage.exportsAsCommonJs();
    List<Modules.Entry> scripts =
        page.scripts().stream().map(code -> realm.modules().prepare(code, commonJs)).toList();
    loop.run(
        files.entry().file(),
        scripts.getFirst().isEsModule(),
        () -> {
          for (Modules.Entry script : scripts.subList(0, scripts.size() - 1)) {
            loop.guard(script::run);
            if (loop instanceof BrowserLoop browser) {
              browser.checkpoint();
            }
          }
          shortcuts.mountIfNeeded(usage, scripts.getLast().run());
        });
    realm.checkEngineLimits();
    missingElements.check();
  }

  private EventLoop newLoop() {
    double horizon = settings.number(Setting.HORIZON);
    EventLoop loop =
        settings.isNode()
            ? new NodeLoop(
                clock, this::caught, horizon, settings.get(Setting.RACES).equals("flipped"))
            : new BrowserLoop(clock, this::caught, horizon);
    realm.sendPromisesTo(new LoopPromiseHost(loop, realm, this::thrown));
    return loop;
  }

  private Thrown caught(RuntimeException exception) {
    if (exception instanceof JsError error) {
      return thrown(error.value(), realm.position());
    }
    throw exception;
  }

  private Thrown thrown(JsValue value, @Nullable Position position) {
    var uncaught = realm.uncaught(value, position);
    missingElements.failed(uncaught.text());
    return new Thrown(value, uncaught.text(), uncaught.place());
  }

  /** What code that was written for a bundler takes for granted in a browser. */
  private void installBundlerGlobals(Usage usage) {
    var globals =
        realm.global().define().hidden().lazy("require", realm.modules()::requireFunction);
    if (usage.readsProcessEnv()) {
      globals.value(
          "process", realm.newObject().set("env", realm.newObject().set("NODE_ENV", "production")));
    }
  }

  private Transport transport() {
    return Arrays.stream(Transport.values())
        .filter(transport -> transport.label().equals(settings.get(Setting.TRANSPORT)))
        .findFirst()
        .orElseThrow();
  }
}
