package dev.fiberscope.reconciler.fiber;

import dev.fiberscope.reconciler.value.Value;

/** The options of {@code createRoot}. A callback that the program left out is undefined. */
public record RootOptions(
    String identifierPrefix,
    Value onUncaughtError,
    Value onCaughtError,
    Value onRecoverableError) {}
