package dev.fiberscope.script.react;

import dev.fiberscope.reconciler.version.Behavior;
import dev.fiberscope.reconciler.version.ReactVersion;
import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.script.engine.Realm;

/** The symbols by which React tells its own objects apart, in {@code $$typeof} or as a type. */
final class Marks {
  static final String KEY = "$$typeof";

  final JsValue element;
  final JsValue portal;
  final JsValue provider;
  final JsValue consumer;
  final JsValue context;
  final JsValue forwardRef;
  final JsValue memo;
  final JsValue lazy;
  final JsValue fragment;
  final JsValue strictMode;
  final JsValue profiler;
  final JsValue suspense;
  final JsValue activity;

  Marks(Realm realm, ReactVersion version) {
    element = realm.symbol(version.elementTag());
    portal = realm.symbol("react.portal");
    context = realm.symbol("react.context");
    boolean providesItself = version.has(Behavior.CONTEXT_AS_PROVIDER);
    provider = providesItself ? context : realm.symbol("react.provider");
    consumer = providesItself ? realm.symbol("react.consumer") : context;
    forwardRef = realm.symbol("react.forward_ref");
    memo = realm.symbol("react.memo");
    lazy = realm.symbol("react.lazy");
    fragment = realm.symbol("react.fragment");
    strictMode = realm.symbol("react.strict_mode");
    profiler = realm.symbol("react.profiler");
    suspense = realm.symbol("react.suspense");
    activity = realm.symbol("react.activity");
  }

  boolean isElement(JsValue value) {
    return value.isObject() && value.get(KEY).equals(element);
  }
}
