package dev.fiberscope.reconciler;

import java.util.List;
import java.util.stream.Stream;

/** The hooks that a program can import. {@link Dispatcher} says what each does. */
public enum BuiltInHook {
  USE_STATE("useState"),
  USE_REDUCER("useReducer"),
  USE_EFFECT("useEffect"),
  USE_LAYOUT_EFFECT("useLayoutEffect"),
  USE_INSERTION_EFFECT("useInsertionEffect"),
  USE_MEMO("useMemo"),
  USE_CALLBACK("useCallback"),
  USE_REF("useRef"),
  USE_ID("useId"),
  USE_CONTEXT("useContext"),
  USE_DEFERRED_VALUE("useDeferredValue"),
  USE_SYNC_EXTERNAL_STORE("useSyncExternalStore"),
  USE_TRANSITION("useTransition"),
  USE_DEBUG_VALUE("useDebugValue"),
  USE_IMPERATIVE_HANDLE("useImperativeHandle"),
  USE("use"),
  USE_OPTIMISTIC("useOptimistic"),
  USE_ACTION_STATE("useActionState"),
  USE_EFFECT_EVENT("useEffectEvent"),
  USE_FORM_STATUS("useFormStatus");

  /** Those that {@code react} exports. The other is {@code react-dom}'s. */
  public static final List<BuiltInHook> OF_REACT =
      Stream.of(values()).filter(hook -> hook != USE_FORM_STATUS).toList();

  private final String exportName;

  BuiltInHook(String exportName) {
    this.exportName = exportName;
  }

  public String exportName() {
    return exportName;
  }
}
