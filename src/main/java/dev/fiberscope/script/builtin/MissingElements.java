package dev.fiberscope.script.builtin;

import dev.fiberscope.script.Position;
import dev.fiberscope.script.RunAbort;
import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.script.engine.Realm;
import dev.fiberscope.script.source.Usage;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Notices a snippet that fails because it was written for a page which it did not bring along. */
public final class MissingElements {
  /** Each way to look an element up, with what makes its argument a selector. */
  private static final Map<String, String> LOOKUPS =
      Map.of(
          "getElementById", "#",
          "getElementsByClassName", ".",
          "getElementsByTagName", "",
          "querySelector", "",
          "querySelectorAll", "");

  private static final Pattern FAILED_ON_NULL =
      Pattern.compile("properties of null|not of type 'Node'|not a DOM element");
  private static final Pattern FAILED_ON_EMPTY_LIST =
      Pattern.compile("properties of undefined|not of type 'Node'");

  private static final Pattern UNDEFINED_NAME =
      Pattern.compile("ReferenceError: (\\S+) is not defined");

  private final Realm realm;
  private final Usage usage;
  private final String advice;
  private @Nullable Miss miss;
  private @Nullable RunAbort verdict;

  private record Miss(String selector, Pattern failure, @Nullable Position position) {}

  public MissingElements(Realm realm, Usage usage, boolean bringsPage) {
    this.advice = bringsPage ? "selector.notAbove" : "selector.noneYet";
    this.realm = realm;
    this.usage = usage;
  }

  /** Starts to note the lookups on {@code document} that find nothing. */
  public void watch() {
    if (!usage.looksUpElements()) {
      return;
    }
    JsValue document = realm.global().get("document");
    LOOKUPS.forEach(
        (name, prefix) -> {
          JsValue lookup = document.get(name);
          document
              .define()
              .hidden()
              .method(
                  name,
                  call -> noted(prefix, call.arg(0), lookup.apply(call.self(), call.from(0))));
        });
  }

  /** Hears of an uncaught error. */
  public void failed(String error) {
    if (verdict != null) {
      return;
    }
    Matcher undefined = UNDEFINED_NAME.matcher(error);
    if (undefined.matches() && usage.treatsAsElement(undefined.group(1))) {
      // A page's elements are globals by their ids.
      verdict = new RunAbort(advice, "#" + undefined.group(1)).at(realm.position());
    } else if (miss != null && miss.failure().matcher(error).find()) {
      verdict = new RunAbort(advice, miss.selector()).at(miss.position());
    }
  }

  /** Throws a stop that says how to add the element, if a lookup was followed by such an error. */
  public void check() {
    if (verdict != null) {
      throw verdict;
    }
  }

  private JsValue noted(String prefix, JsValue wanted, JsValue found) {
    if (found.isNull() || (found.isIterable() && found.get("length").asInt() == 0)) {
      Pattern failure = found.isNull() ? FAILED_ON_NULL : FAILED_ON_EMPTY_LIST;
      miss = new Miss(prefix + wanted.asString(), failure, realm.position());
    }
    return found;
  }
}
