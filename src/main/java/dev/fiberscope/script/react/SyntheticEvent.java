package dev.fiberscope.script.react;

import dev.fiberscope.host.dom.Control;
import dev.fiberscope.host.dom.DomEvent;
import dev.fiberscope.host.dom.Element;
import dev.fiberscope.script.engine.JsClass;
import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.script.engine.Members;
import dev.fiberscope.script.engine.NativeFunction;
import dev.fiberscope.script.engine.Realm;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** One of React's events, with the handlers that it will call in turn. */
final class SyntheticEvent {
  /** What an event passes on from the browser's own. */
  private static final Set<String> FORWARDED =
      DomProps.words(
          "altKey bubbles button buttons cancelable charCode clientX clientY clipboardData code"
              + " ctrlKey data dataTransfer deltaX deltaY detail eventPhase isTrusted key keyCode"
              + " metaKey movementX movementY pageX pageY pointerId pointerType relatedTarget"
              + " repeat screenX screenY shiftKey submitter timeStamp touches which");

  private static final Pattern BLOCKED_WHEN_DISABLED =
      Pattern.compile("on(Click|DoubleClick|Mouse(Down|Move|Up|Enter))(Capture)?");

  record Handler(Element element, JsValue function) {}

  final String type;
  final DomEvent nativeEvent;
  final List<Handler> handlers = new ArrayList<>();
  boolean isStopped;

  SyntheticEvent(String type, DomEvent nativeEvent) {
    this.type = type;
    this.nativeEvent = nativeEvent;
  }

  static JsClass defineClass(Realm realm) {
    JsClass type = realm.newClass("SyntheticBaseEvent", _ -> {});
    Members members = type.members();
    FORWARDED.forEach(
        name -> members.getter(name, call -> call.self().get("nativeEvent").get(name)));
    NativeFunction isPrevented =
        call -> call.self(SyntheticEvent.class).nativeEvent.defaultPrevented();
    members
        .getter("defaultPrevented", isPrevented)
        .method("isDefaultPrevented", isPrevented)
        .method("isPropagationStopped", call -> call.self(SyntheticEvent.class).isStopped)
        .action(
            "preventDefault", call -> call.self(SyntheticEvent.class).nativeEvent.preventDefault())
        .action("stopPropagation", call -> call.self(SyntheticEvent.class).stop())
        .action("persist", _ -> {});
    return type;
  }

  private void stop() {
    isStopped = true;
    nativeEvent.stopPropagation();
  }

  /** Adds the handler that each of these elements has under this prop. */
  SyntheticEvent collect(List<Rendered> path, String prop) {
    for (Rendered each : path) {
      JsValue handler = each.props.get(prop);
      if (handler.isTruthy() && !isBlocked(each, prop)) {
        if (!handler.isFunction()) {
          throw ScriptValues.failure("LISTENER_NOT_A_FUNCTION", prop);
        }
        handlers.add(new Handler(each.element, handler));
      }
    }
    return this;
  }

  private static boolean isBlocked(Rendered target, String prop) {
    return Control.isControl(target.element)
        && target.props.get("disabled").isTruthy()
        && BLOCKED_WHEN_DISABLED.matcher(prop).matches();
  }
}
