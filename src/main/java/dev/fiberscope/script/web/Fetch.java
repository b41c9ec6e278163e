package dev.fiberscope.script.web;

import dev.fiberscope.host.Pending;
import dev.fiberscope.host.node.NodeLoop;
import dev.fiberscope.script.RunAbort;
import dev.fiberscope.script.engine.JsCall;
import dev.fiberscope.script.engine.JsError;
import dev.fiberscope.script.engine.JsPromise;
import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.script.engine.Realm;
import dev.fiberscope.script.inspect.Inspectable;
import dev.fiberscope.script.web.Replies.Reply;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Inspected;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** {@code fetch}. The response comes in one task, and its body in another. */
final class Fetch {
  private final Bindings bindings;
  private final Replies replies;

  private static final class Headers extends Pairs {
    Headers(JsValue given) {
      super("Headers");
      addAll(given);
    }

    @Override
    String stored(String name) {
      return name.toLowerCase(Locale.ROOT);
    }

    @Override
    List<List<String>> listed() {
      Map<String, String> joined = new TreeMap<>();
      entries.forEach(
          entry ->
              joined.merge(entry.getFirst(), entry.getLast(), (all, next) -> all + ", " + next));
      return joined.entrySet().stream()
          .map(entry -> List.of(entry.getKey(), entry.getValue()))
          .toList();
    }
  }

  private static final class Response implements Inspectable {
    final String url;
    final Reply reply;
    final Headers headers = new Headers(JsValue.UNDEFINED);
    String statusText = "";
    boolean bodyUsed;

    Response(String url, Reply reply) {
      this.url = url;
      this.reply = reply;
    }

    Response copy() {
      var copy = new Response(url, reply);
      copy.statusText = statusText;
      copy.headers.entries.addAll(headers.entries);
      return copy;
    }

    @Override
    public Inspected inspect() {
      return Inspected.leaf(
          Inspected.Kind.OBJECT, "Response { url: '" + url + "', status: " + reply.status() + " }");
    }
  }

  Fetch(Bindings bindings, Replies replies) {
    this.bindings = bindings;
    this.replies = replies;
  }

  void declare() {
    Realm realm = bindings.realm();
    realm.global().define().method("fetch", realm.framed(Callee.host("fetch"), this::fetch));
    bindings.declare("Response", Response.class, Fetch::construct, this::defineResponse);
    bindings.declare(
        "Headers",
        Headers.class,
        call -> new Headers(call.arg(0)),
        api ->
            Pairs.define(api)
                .method(
                    "get",
                    (headers, call) ->
                        headers.named(call).reduce((all, next) -> all + ", " + next).orElse(null)));
  }

  /** A response that the program makes itself, as a mock of {@code fetch} does. */
  private static Response construct(JsCall call) {
    return made(call.arg(0), "text/plain;charset=UTF-8", call.arg(1));
  }

  private static Response made(JsValue body, String contentType, JsValue options) {
    if (body.isObject()) {
      throw RunAbort.unsupported("new Response(object)");
    }

    var reply =
        new Reply(
            options.get("status").or(200).asInt(),
            contentType,
            body.isNullish() ? "" : body.asString(),
            0);
    var response = new Response("", reply);
    response.statusText = options.get("statusText").or("").asString();
    response.headers.addAll(options.get("headers"));
    if (!body.isNullish()
        && response.headers.entries.stream()
            .noneMatch(entry -> entry.getFirst().equals("content-type"))) {
      response.headers.add("content-type", contentType);
    }
    return response;
  }

  private void defineResponse(Api<Response> api) {
    JsValue json = bindings.realm().global().get("JSON");
    api.statics()
        .hidden()
        .method(
            "json",
            call ->
                wrap(made(json.invoke("stringify", call.arg(0)), "application/json", call.arg(1))));
    api.get("url", response -> response.url)
        .get("status", response -> response.reply.status())
        .get("statusText", response -> response.statusText)
        .get("ok", response -> response.reply.status() / 100 == 2)
        .get("redirected", _ -> false)
        .get("bodyUsed", response -> response.bodyUsed)
        .get("headers", response -> bindings.classNamed("Headers").wrap(response.headers))
        .method("clone", (response, _) -> wrap(response.copy()))
        .method("text", (response, _) -> read(response, JsValue::of))
        .method("json", (response, _) -> read(response, text -> json.invoke("parse", text)));
  }

  private JsValue fetch(JsCall call) {
    JsPromise result = bindings.realm().newPromise();
    AbortSignal signal = call.arg(1).get("signal").peer(AbortSignal.class);
    String url = call.arg(0).asString();
    Reply reply = replies.to(url);
    Runnable arrive =
        () -> {
          if (reply.failed()) {
            boolean inNode = bindings.loop() instanceof NodeLoop;
            result.reject(JsError.typeError(inNode ? "fetch failed" : "Failed to fetch").value());
          } else {
            var response = new Response(url, reply);
            response.headers.add("content-type", reply.contentType());
            result.resolve(wrap(response));
          }
        };
    Pending request = bindings.loop().startRequest(url, reply.after(), arrive);
    if (signal != null) {
      signal.whenAborted(
          () -> {
            request.cancel();
            result.reject(signal.reason());
          });
    }
    return result.promise();
  }

  private JsValue wrap(Response response) {
    return bindings.classNamed("Response").wrap(response);
  }

  private JsValue read(Response response, Function<String, JsValue> parse) {
    JsPromise result = bindings.realm().newPromise();
    if (response.bodyUsed) {
      result.reject(JsError.typeError("body stream already read").value());
    } else {
      response.bodyUsed = true;
      Runnable arrive =
          () -> {
            try {
              result.resolve(parse.apply(response.reply.body()));
            } catch (JsError malformed) {
              result.reject(malformed.value());
            }
          };
      bindings.loop().startRequest(response.url, 0, arrive);
    }
    return result.promise();
  }
}
