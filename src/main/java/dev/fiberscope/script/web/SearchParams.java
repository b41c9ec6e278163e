package dev.fiberscope.script.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fiberscope.script.engine.JsCall;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** A {@code URLSearchParams}. */
final class SearchParams extends Pairs {
  private final Consumer<String> onChange;

  /** {@code onChange} is given the new query. */
  SearchParams(Consumer<String> onChange) {
    super("URLSearchParams");
    this.onChange = onChange;
  }

  static void declare(Bindings bindings) {
    bindings.declare(
        "URLSearchParams",
        SearchParams.class,
        SearchParams::construct,
        api ->
            Pairs.define(api)
                .get("size", params -> params.entries.size())
                .method("toString", (params, _) -> params.query())
                .action(
                    "sort",
                    (params, _) -> {
                      params.entries.sort(Comparator.comparing(List::getFirst));
                      params.changed();
                    }));
  }

  void read(String query) {
    entries.clear();
    for (String pair : query.replaceFirst("^\\?", "").split("&", -1)) {
      if (!pair.isEmpty()) {
        String[] parts = pair.split("=", 2);
        add(decode(parts[0]), parts.length > 1 ? decode(parts[1]) : "");
      }
    }
  }

  @Override
  void changed() {
    onChange.accept(query());
  }

  private static SearchParams construct(JsCall call) {
    var params = new SearchParams(_ -> {});
    if (call.arg(0).isObject()) {
      params.addAll(call.arg(0));
    } else {
      params.read(call.arg(0).or("").asString());
    }
    return params;
  }

  private String query() {
    return entries.stream()
        .map(
            e ->
                URLEncoder.encode(e.getFirst(), UTF_8)
                    + "="
                    + URLEncoder.encode(e.getLast(), UTF_8))
        .collect(Collectors.joining("&"));
  }

  private static String decode(String text) {
    return URLDecoder.decode(text.replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8);
  }
}
