package dev.fiberscope.script.engine;

import com.oracle.truffle.api.instrumentation.EventContext;
import com.oracle.truffle.api.instrumentation.ExecutionEventNode;
import com.oracle.truffle.api.instrumentation.SourceSectionFilter;
import com.oracle.truffle.api.instrumentation.StandardTags.RootBodyTag;
import com.oracle.truffle.api.instrumentation.StandardTags.StatementTag;
import com.oracle.truffle.api.instrumentation.TruffleInstrument;
import com.oracle.truffle.api.instrumentation.provider.TruffleInstrumentProvider;
import com.oracle.truffle.js.nodes.instrumentation.JSTags.BuiltinRootTag;
import dev.fiberscope.script.source.Code;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Has the engine report each of the user's calls and statements, and each call of a built-in. */
final class StepInstrument extends TruffleInstrument {
  static final String ID = "fiberscope-steps";

  @Override
  protected void onCreate(Env env) {
    // Calls come first, so that a body which is a single statement is entered before it runs.
    env.getInstrumenter()
        .attachExecutionEventFactory(
            tagged(RootBodyTag.class).build(), event -> Realm.current().probes().onCall(event));
    env.getInstrumenter()
        .attachExecutionEventFactory(
            tagged(StatementTag.class)
                .sourceIs(source -> Code.packageOf(source.getName()) == null)
                .build(),
            event -> Realm.current().probes().onStatement(event));
    env.getInstrumenter()
        .attachExecutionEventFactory(
            SourceSectionFilter.newBuilder().tagIs(BuiltinRootTag.class).build(),
            StepInstrument::onBuiltIn);
    env.registerService(this);
  }

  private static @Nullable ExecutionEventNode onBuiltIn(EventContext event) {
    String name = event.getInstrumentedNode().getRootNode().getName();
    var family = Prices.familyOf(name);
    return family == null ? null : new BuiltInProbe(name, family);
  }

  private static SourceSectionFilter.Builder tagged(Class<?> tag) {
    return SourceSectionFilter.newBuilder().includeInternal(false).tagIs(tag);
  }

  /** How the engine finds the instrument, by way of {@code META-INF/services}. */
  @Registration(id = ID, name = ID, services = StepInstrument.class)
  public static final class Provider extends TruffleInstrumentProvider {
    @Override
    protected String getInstrumentClassName() {
      return StepInstrument.class.getName();
    }

    @Override
    protected Object create() {
      return new StepInstrument();
    }

    @Override
    protected Collection<String> getServicesClassNames() {
      return List.of(StepInstrument.class.getName());
    }
  }
}
