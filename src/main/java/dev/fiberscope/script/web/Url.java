package dev.fiberscope.script.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fiberscope.host.node.NodeLoop;
import dev.fiberscope.script.RunAbort;
import dev.fiberscope.script.engine.JsCall;
import dev.fiberscope.script.engine.JsError;
import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.script.inspect.Inspectable;
import dev.fiberscope.trace.Inspected;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A {@code URL} that has a path, as those of the web and of files do. */
final class Url implements Inspectable {

  private static final Pattern ESCAPED = Pattern.compile("[^!-~]|[\"<>]");
  private static final Map<String, Integer> USUAL_PORTS =
      Map.of("http:", 80, "https:", 443, "ws:", 80, "wss:", 443);

  private final SearchParams params = new SearchParams(query -> search = prefixed("?", query));
  private final JsValue searchParams;
  private final String protocol;
  private final String hostname;
  private final String port;
  private String pathname;
  private String search = "";
  private String hash;

  private Url(Bindings bindings, JsCall call) {
    String text = call.arg(0).asString();
    URI base = parse(call.arg(1).or(text).asString());
    // URI follows an older standard, in which a lone query also replaces the last part of the path.
    String reference = text.startsWith("?") ? base.getRawPath() + text : text;
    URI whole = base.resolve(parse(reference.isEmpty() ? "#" : reference));
    if (!whole.isAbsolute()) {
      boolean inNode = bindings.loop() instanceof NodeLoop;
      throw JsError.typeError((inNode ? "" : "Failed to construct 'URL': ") + "Invalid URL");
    }
    protocol = whole.getScheme().toLowerCase(Locale.ROOT) + ":";
    hostname = Objects.toString(whole.getHost(), "").toLowerCase(Locale.ROOT);
    if (whole.isOpaque()
        || whole.getUserInfo() != null
        || hostname.isEmpty() != protocol.equals("file:")) {
      throw refusal(text);
    }
    boolean usual =
        whole.getPort() < 0 || whole.getPort() == USUAL_PORTS.getOrDefault(protocol, -1);
    port = usual ? "" : Integer.toString(whole.getPort());
    pathname = pathOf(whole.normalize().getRawPath().replaceFirst("^(/\\.\\.)+(?=/|$)", ""));
    hash = prefixed("#", whole.getRawFragment());
    setSearch(whole.getRawQuery());
    searchParams = bindings.classNamed("URLSearchParams").wrap(params);
  }

  static void declare(Bindings bindings) {
    SearchParams.declare(bindings);
    bindings.declare("URL", Url.class, call -> new Url(bindings, call), Url::define);
  }

  private static void define(Api<Url> api) {
    Map.<String, Function<Url, String>>of(
            "href", Url::href,
            "protocol", url -> url.protocol,
            "host", Url::host,
            "hostname", url -> url.hostname,
            "port", url -> url.port)
        .forEach(
            (name, getter) ->
                api.text(
                    name,
                    getter,
                    (_, _) -> {
                      throw RunAbort.unsupported("URL." + name + " = …");
                    }));
    api.text("pathname", url -> url.pathname, (url, path) -> url.pathname = pathOf(path))
        .text("search", url -> url.search, Url::setSearch)
        .text("hash", url -> url.hash, (url, text) -> url.hash = prefixed("#", text))
        .get("origin", url -> url.hostname.isEmpty() ? "null" : url.protocol + "//" + url.host())
        .get("searchParams", url -> url.searchParams)
        .method("toString", (url, _) -> url.href())
        .method("toJSON", (url, _) -> url.href());
    api.statics().unsupported("URL.", "canParse", "parse", "createObjectURL", "revokeObjectURL");
  }

  @Override
  public Inspected inspect() {
    return Inspected.leaf(Inspected.Kind.OBJECT, "URL { href: '" + href() + "' }");
  }

  private String host() {
    return hostname + prefixed(":", port);
  }

  private String href() {
    return protocol + "//" + host() + pathname + search + hash;
  }

  private void setSearch(@Nullable String query) {
    search = prefixed("?", query);
    params.read(search);
  }

  private static URI parse(String text) {
    try {
      return new URI(escaped(text.strip()));
    } catch (URISyntaxException stricterThanBrowsers) {
      throw refusal(text);
    }
  }

  private static RunAbort refusal(String text) {
    return RunAbort.unsupported("new URL('" + text + "')");
  }

  private static String pathOf(String path) {
    return escaped(path.startsWith("/") ? path : "/" + path);
  }

  /** An empty part has no mark either. */
  private static String prefixed(String mark, @Nullable String part) {
    return part == null || part.isEmpty() || part.equals(mark)
        ? ""
        : escaped(part.startsWith(mark) ? part : mark + part);
  }

  private static String escaped(String text) {
    return ESCAPED
        .matcher(text)
        .replaceAll(found -> URLEncoder.encode(found.group(), UTF_8).replace("+", "%20"));
  }
}
