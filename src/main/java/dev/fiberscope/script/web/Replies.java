package dev.fiberscope.script.web;

import dev.fiberscope.host.dom.Address;
import dev.fiberscope.script.RunAbort;
import dev.fiberscope.script.engine.JsCall;
import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.script.engine.Realm;
import dev.fiberscope.trace.OutputEvent.Remark;
import dev.fiberscope.trace.OutputEvent.Topic;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the simulated network answers: whatever {@code sim.respond} set, or a default. */
public final class Replies {
  private static final String JSON = "application/json";
  private static final Reply DEFAULT = new Reply(200, JSON, "{}", 100);

  private final Realm realm;
  private final Map<String, Reply> byAddress = new HashMap<>();
  private final Set<String> remarked = new HashSet<>();

  /** An answer, which comes {@code after} milliseconds. Status 0 is a failed connection. */
  public record Reply(int status, String contentType, String body, double after) {
    public boolean failed() {
      return status == 0;
    }

    public @Nullable String header(String name) {
      return !failed() && name.equalsIgnoreCase("content-type") ? contentType : null;
    }
  }

  Replies(Realm realm) {
    this.realm = realm;
    realm.sim().define().action("respond", this::respond);
  }

  public Reply to(String address) {
    Address whole = Address.parse(address, Address.PAGE);
    String fromPage =
        whole != null && whole.origin().equals(Address.PAGE.origin())
            ? whole.pathname() + whole.search()
            : address;
    Reply reply =
        Stream.of(address, fromPage)
            .flatMap(each -> Stream.of(each, each.replaceFirst("[?#].*", "")))
            .map(byAddress::get)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
    if (reply == null && remarked.add(address)) {
      realm.recorder().record(new Remark(Topic.DEFAULT_RESPONSE, List.of(address)));
    }
    return reply == null ? DEFAULT : reply;
  }

  /** Reads a time or a duration that was given to a {@code sim} function. */
  public static double millis(JsValue value, String api) {
    double millis = value.asDouble();
    if (!(millis >= 0 && Double.isFinite(millis))) {
      throw new RunAbort("sim.duration", api, value.asString());
    }
    return millis;
  }

  private void respond(JsCall call) {
    JsValue body = call.arg(1).or("");
    JsValue options = call.arg(2);
    byAddress.put(
        call.arg(0).asString(),
        new Reply(
            options.get("status").or(DEFAULT.status()).asInt(),
            body.isString() ? "text/plain" : JSON,
            (body.isString() ? body : realm.global().get("JSON").invoke("stringify", body))
                .asString(),
            millis(options.get("after").or(DEFAULT.after()), "sim.respond")));
  }
}
