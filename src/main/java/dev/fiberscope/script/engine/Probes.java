package dev.fiberscope.script.engine;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.instrumentation.EventContext;
import com.oracle.truffle.api.instrumentation.ExecutionEventNode;
import com.oracle.truffle.api.instrumentation.InstrumentableNode;
import com.oracle.truffle.api.instrumentation.StandardTags.RootBodyTag;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.js.nodes.access.GetIteratorUnaryNode;
import com.oracle.truffle.js.nodes.control.ModuleInitializeEnvironmentNode;
import com.oracle.truffle.js.nodes.control.YieldException;
import com.oracle.truffle.js.runtime.Errors;
import com.oracle.truffle.js.runtime.JSException;
import com.oracle.truffle.js.runtime.JavaScriptRootNode;
import com.oracle.truffle.js.runtime.Symbol;
import com.oracle.truffle.js.runtime.builtins.JSProxyObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import dev.fiberscope.script.Position;
import dev.fiberscope.script.RunAbort;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.StackEvent.Exit;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.OptionalDouble;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes the nodes that sit in the user's code and report to the {@link Stepper}. */
final class Probes {
  private final UserCode code;
  private final Stepper stepper;

  /** The argument arrays of suspended calls, which is all that identifies a call. */
  private final Set<Object[]> suspended = Collections.newSetFromMap(new IdentityHashMap<>());

  Probes(UserCode code, Stepper stepper) {
    this.code = code;
    this.stepper = stepper;
  }

  @Nullable ExecutionEventNode onCall(EventContext event) {
    Node body = event.getInstrumentedNode();
    RootNode root = body.getRootNode();
    if (body instanceof ModuleInitializeEnvironmentNode) {
      return null;
    }
    Callee callee = code.calleeOf(root);
    if (callee.origin() == Callee.Origin.LIBRARY) {
      return new LibraryProbe(callee);
    }
    boolean resumable = root instanceof JavaScriptRootNode script && script.isResumption();
    return new CallProbe(new Stepper.Routine(callee), event, resumable);
  }

  ExecutionEventNode onStatement(EventContext event) {
    Position position = code.positionOf(event.getInstrumentedSourceSection());
    if (position == null || !isInBody(event.getInstrumentedNode())) {
      return new WordingProbe();
    }
    var site = new Stepper.Site(position, event.getInstrumentedNode());
    return userOf(event) instanceof GetIteratorUnaryNode
        ? new IterableProbe(site, event)
        : new StatementProbe(site);
  }

  /** The node that takes a statement's value. Its own parent is the wrapper with its probes. */
  private static Node userOf(EventContext event) {
    return event.getInstrumentedNode().getParent().getParent();
  }

  /**
   * A parameter's default runs before its call is entered, and would pass for the caller's line.
   */
  private static boolean isInBody(Node statement) {
    for (Node node = statement; node != null; node = node.getParent()) {
      if (node instanceof InstrumentableNode tagged && tagged.hasTag(RootBodyTag.class)) {
        return true;
      }
    }
    return false;
  }

  private static class WordingProbe extends ExecutionEventNode {
    @Override
    protected void onReturnExceptional(VirtualFrame frame, Throwable thrown) {
      if (thrown instanceof JSException error) {
        V8Wording.apply(error);
      }
    }
  }

  private class StatementProbe extends WordingProbe {
    private final Stepper.Site site;

    StatementProbe(Stepper.Site site) {
      this.site = site;
    }

    @Override
    protected void onEnter(VirtualFrame frame) {
      stepper.statement(site, frame);
    }
  }

  /** A {@code for…of} would fail between statements, where its error could not be reworded. */
  private final class IterableProbe extends StatementProbe {
    private final EventContext event;

    IterableProbe(Stepper.Site site, EventContext event) {
      super(site);
      this.event = event;
    }

    @Override
    protected void onReturnValue(VirtualFrame frame, Object result) {
      boolean mayIterate =
          result instanceof JSObject object
              ? object instanceof JSProxyObject
                  || JSObject.hasProperty(object, Symbol.SYMBOL_ITERATOR)
              : new JsValue(result).isString();
      if (!mayIterate) {
        JSException error = Errors.createTypeErrorNotIterable(result, userOf(event));
        V8Wording.apply(error);
        throw error;
      }
    }
  }

  private final class CallProbe extends ExecutionEventNode {
    private final Stepper.Routine routine;
    private final EventContext event;
    private final boolean resumable;

    CallProbe(Stepper.Routine routine, EventContext event, boolean resumable) {
      this.event = event;
      this.routine = routine;

      this.resumable = resumable;
    }

    @Override
    protected void onEnter(VirtualFrame frame) {
      stepper.enter(routine, resumable && suspended.remove(frame.getArguments()));
      if (!resumable) {
        OptionalDouble result = stepper.skipCall(routine, event.getInstrumentedNode(), frame);
        if (result.isPresent()) {
          throw event.createUnwind(JsValue.unwrap(result.getAsDouble()));
        }
      }
    }

    /** A call that was skipped returns its result without running its body. */
    @Override
    protected Object onUnwind(VirtualFrame frame, Object result) {
      stepper.leave(Exit.RETURN);
      return result;
    }

    @Override
    protected void onReturnValue(VirtualFrame frame, @Nullable Object result) {
      stepper.returned(event.getInstrumentedNode(), frame);
    }

    @Override
    protected void onReturnExceptional(VirtualFrame frame, Throwable thrown) {
      if (thrown instanceof YieldException pause) {
        suspended.add(frame.getArguments());
        stepper.leave(pause.isAwait() ? Exit.AWAIT : Exit.YIELD);
      } else if (thrown instanceof RunAbort) {
        stepper.abort();
      } else if (thrown instanceof RuntimeException || thrown instanceof VirtualMachineError) {
        stepper.leave(Exit.THROW);
      }
    }
  }
}
