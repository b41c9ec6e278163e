package dev.fiberscope.script.engine;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSFrameUtil;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.JavaScriptRootNode;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.builtins.JSFunction;
import com.oracle.truffle.js.runtime.builtins.JSFunctionData;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.builtins.JSOrdinary;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import dev.fiberscope.trace.Callee;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes real function objects from Java code. All realms share the call targets, and a function
 * carries its own body, so making one costs no more than making a closure.
 */
final class NativeFunctions {
  private static final int BUILT_IN_CONSTRUCTOR =
      flag("IS_CONSTRUCTOR") | flag("IS_STRICT") | flag("IS_BUILTIN");

  private final JSContext context;
  private final CallTarget call = new CallRoot().getCallTarget();
  private final Map<String, Shared> byName = new ConcurrentHashMap<>();

  /** What all functions of one name have in common. */
  private record Shared(JSFunctionData data, Prices.@Nullable Family family) {}

  private record Body(Callee callee, NativeFunction code, Prices.@Nullable Family family) {}

  NativeFunctions(JSContext context) {
    this.context = context;
  }

  JsValue function(Callee callee, NativeFunction code) {
    Shared shared =
        byName.computeIfAbsent(
            callee.name(),
            name ->
                new Shared(
                    JSFunctionData.createCallOnly(context, call, 0, Strings.fromJavaString(name)),
                    Prices.familyOf("host." + name)));
    return new JsValue(
        JSFunction.createLexicalThis(
            JSRealm.get(null),
            shared.data(),
            JSFrameUtil.NULL_MATERIALIZED_FRAME,
            new Body(callee, code, shared.family())));
  }

  /** A constructor that the program may extend. It has no {@code prototype} yet. */
  JsValue constructor(String name, Consumer<JsCall> initializer) {
    var data =
        JSFunctionData.create(
            context,
            new ConstructRoot(initializer, Use.CALL).getCallTarget(),
            new ConstructRoot(initializer, Use.NEW).getCallTarget(),
            new ConstructRoot(initializer, Use.SUPER).getCallTarget(),
            0,
            Strings.fromJavaString(name),
            BUILT_IN_CONSTRUCTOR);
    return new JsValue(JSFunction.create(JSRealm.get(null), data));
  }

  /** The name that a function from {@link #function} was given; null for any other. */
  @Nullable Callee calleeOf(JSFunctionObject function) {
    return call.equals(function.getFunctionData().getCallTarget())
        ? ((Body) JSFunction.getLexicalThis(function)).callee()
        : null;
  }

  private static int flag(String name) {
    return (int) Internals.constant(JSFunctionData.class, name);
  }

  private static Object run(NativeFunction code, JsCall call) {
    try {
      return JsValue.unwrap(code.call(call));
    } catch (JsError error) {
      throw error.thrown;
    }
  }

  private static final class CallRoot extends JavaScriptRootNode {
    @Override
    public Object execute(VirtualFrame frame) {
      Object[] arguments = frame.getArguments();
      var body = (Body) JSFunction.getLexicalThis(JSFrameUtil.getFunctionObject(frame));
      var self = new JsValue(JSArguments.getThisObject(arguments));
      var call = new JsCall(self, arguments, 0);
      Object result = run(body.code(), call);
      if (body.family() != null) {
        Realm.current().meter().charge(body.family().rule().nanos(call, new JsValue(result)));
      }
      return result;
    }
  }

  /** How a constructor is reached. Old-style subclasses call it on an object of their own. */
  private enum Use {
    CALL,
    NEW,
    SUPER
  }

  private static final class ConstructRoot extends JavaScriptRootNode {
    private final NativeFunction initializer;
    private final Use use;

    ConstructRoot(Consumer<JsCall> initializer, Use use) {
      this.initializer = NativeFunction.action(initializer);
      this.use = use;
    }

    @Override
    public Object execute(VirtualFrame frame) {
      Object[] arguments = frame.getArguments();
      Object self =
          switch (use) {
            case CALL -> JSArguments.getThisObject(arguments);
            case NEW -> instanceOf(JSArguments.getFunctionObject(arguments));
            case SUPER -> instanceOf(JSArguments.getNewTarget(arguments));
          };
      if (!(self instanceof JSObject)) {
        throw JsError.typeError("Constructor requires 'new'").thrown;
      }
      run(initializer, new JsCall(new JsValue(self), arguments, use == Use.SUPER ? 1 : 0));
      return self;
    }

    private static JSObject instanceOf(Object constructor) {
      var prototype = (JSDynamicObject) JSObject.get((JSObject) constructor, JSObject.PROTOTYPE);
      return JSOrdinary.createWithPrototype(prototype, JSRealm.get(null).getContext());
    }
  }
}
