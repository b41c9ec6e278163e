package dev.fiberscope.script.engine;

import com.oracle.truffle.api.instrumentation.SourceSectionFilter;
import com.oracle.truffle.api.instrumentation.StandardTags.RootBodyTag;
import com.oracle.truffle.api.instrumentation.StandardTags.StatementTag;
import com.oracle.truffle.api.instrumentation.TruffleInstrument;
import com.oracle.truffle.api.instrumentation.provider.TruffleInstrumentProvider;
import java.util.Collection;
import java.util.List;

/** Has the engine tell the running realm's {@link Stepper} of each call and each statement. */
final class StepInstrument extends TruffleInstrument {
  static final String ID = "fiberscope-steps";

  @Override
  protected void onCreate(Env env) {
    // Calls come first, so that a body which is a single statement is entered before it runs.
    env.getInstrumenter()
        .attachExecutionEventFactory(
            tagged(RootBodyTag.class), event -> Realm.current().probes().onCall(event));
    env.getInstrumenter()
        .attachExecutionEventFactory(
            tagged(StatementTag.class), event -> Realm.current().probes().onStatement(event));
    env.registerService(this);
  }

  private static SourceSectionFilter tagged(Class<?> tag) {
    return SourceSectionFilter.newBuilder().includeInternal(false).tagIs(tag).build();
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
