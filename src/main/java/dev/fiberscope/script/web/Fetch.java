package dev.fiberscope.script.web;

import dev.fiberscope.host.Pending;
import dev.fiberscope.host.node.NodeLoop;
import dev.fiberscope.script.ProgramStop;
import dev.fiberscope.script.engine.JsCall;
import dev.fiberscope.script.engine.JsError;
import dev.fiberscope.script.engine.JsPromise;
import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.script.engine.Realm;
import dev.fiberscope.script.inspect.Inspectable;
import dev.fiberscope.script.web.Replies.Reply;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Inspected;
import java.util.function.Function;

/** {@code fetch}. The response comes in one task, and its body in another. */
final class Fetch {
  private final Bindings bindings;
  private final Replies replies;

  private static final class Response implements Inspectable {
    final String url;
    final Reply reply;
    boolean bodyUsed;

    Response(String url, Reply reply) {
      this.url = url;
      this.reply = reply;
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
    bindings.declare(
        "Response",
        Response.class,
        _ -> {
          throw ProgramStop.unsupported("new Response");
        },
        this::defineResponse);
    bindings.declare(
        "Headers",
        Reply.class,
        _ -> {
          throw ProgramStop.unsupported("new Headers");
        },
        api ->
            api.method("get", (reply, call) -> reply.header(call.arg(0).asString()))
                .method("has", (reply, call) -> reply.header(call.arg(0).asString()) != null));
  }

  private void defineResponse(Api<Response> api) {
    JsValue json = bindings.realm().global().get("JSON");
    api.get("url", response -> response.url)
        .get("status", response -> response.reply.status())
        .get("statusText", response -> response.reply.statusText())
        .get("ok", response -> response.reply.status() / 100 == 2)
        .get("redirected", _ -> false)
        .get("bodyUsed", response -> response.bodyUsed)
        .get("headers", response -> bindings.classNamed("Headers").wrap(response.reply))
        .method("clone", (response, _) -> wrap(response.url, response.reply))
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
            result.resolve(wrap(url, reply));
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

  private JsValue wrap(String url, Reply reply) {
    return bindings.classNamed("Response").wrap(new Response(url, reply));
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
