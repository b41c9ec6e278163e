package dev.fiberscope.script.engine;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.instrumentation.ExecutionEventNode;
import com.oracle.truffle.js.nodes.control.YieldException;
import com.oracle.truffle.js.runtime.JSException;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.StackEvent.Exit;
import org.jspecify.annotations.Nullable;

/**
 * Sits in a library's function, and reports its calls. Runs share the code, so it holds on to none
 * of them.
 */
final class LibraryProbe extends ExecutionEventNode {
  private final Stepper.Routine routine;

  LibraryProbe(Callee library) {
    routine = new Stepper.Routine(library);
  }

  @Override
  protected void onEnter(VirtualFrame frame) {
    Realm.current().stepper().enterLibrary(routine);
  }

  @Override
  protected void onReturnValue(VirtualFrame frame, @Nullable Object result) {
    Realm.current().stepper().leaveLibrary(Exit.RETURN);
  }

  @Override
  protected void onReturnExceptional(VirtualFrame frame, Throwable thrown) {
    if (thrown instanceof JSException error) {
      V8Wording.apply(error);
    }
    Realm.current()
        .stepper()
        .leaveLibrary(thrown instanceof YieldException ? Exit.RETURN : Exit.THROW);
  }
}
