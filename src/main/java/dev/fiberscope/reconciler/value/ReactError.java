package dev.fiberscope.reconciler.value;

/** What a program can do wrong, which React answers with an error. */
public enum ReactError {
  TOO_MANY_RERENDERS,
  MAXIMUM_UPDATE_DEPTH,
  HOOK_OUTSIDE_COMPONENT,
  MORE_HOOKS,
  FEWER_HOOKS,
  REORDERED_HOOKS,
  CLEANUP_NOT_A_FUNCTION,
  INVALID_ELEMENT_TYPE,
  INVALID_CHILD,
  INVALID_REF,
  NOT_A_CONTEXT,
  CONSUMER_WITHOUT_FUNCTION,
  NOT_USABLE,
  LAZY_WITHOUT_PROMISE,
  UNCACHED_PROMISE,
  SUSPENDED_ON_INPUT,
  OPTIMISTIC_WHILE_RENDERING,
  ACTION_WHILE_RENDERING,
  EFFECT_EVENT_WHILE_RENDERING,
  UNMOUNTED_ROOT,
  /** React's own mistake, and not the program's. */
  OVERTAKEN_COMMIT,
  /** A concurrent render failed, and a synchronous one then succeeded. */
  RECOVERED,
  /** What {@code use} throws to stop a component, which only a {@code catch} around it sees. */
  CAUGHT_SUSPENSE
}
