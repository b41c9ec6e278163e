package dev.fiberscope.script.web;

import dev.fiberscope.host.dom.Address;
import dev.fiberscope.host.node.NodeLoop;
import dev.fiberscope.script.RunAbort;
import dev.fiberscope.script.engine.JsCall;
import dev.fiberscope.script.engine.JsError;
import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.script.inspect.Inspectable;
import dev.fiberscope.trace.Inspected;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A {@code URL}, and the parts of an address that {@code location} and links have too. */
public final class Url implements Inspectable {
  private final SearchParams params = new SearchParams(this::setQuery);
  private final JsValue searchParams;
  private Address address;

  private Url(Bindings bindings, Address address) {
    this.address = address;
    params.read(address.search());
    searchParams = bindings.classNamed("URLSearchParams").wrap(params);
  }

  static void declare(Bindings bindings) {
    SearchParams.declare(bindings);
    bindings.declare(
        "URL",
        Url.class,
        call -> new Url(bindings, valid(parse(call), bindings)),
        api -> {
          defineParts(api, url -> url.address, Url::moveTo);
          api.text(
                  "href",
                  url -> url.address.href(),
                  (url, text) -> url.moveTo(valid(Address.parse(text, null), bindings)))
              .get("searchParams", url -> url.searchParams)
              .method("toJSON", (url, _) -> url.address.href());
          api.statics()
              .hidden()
              .method("canParse", call -> parse(call) != null)
              .method(
                  "parse",
                  call -> {
                    Address address = parse(call);
                    return address == null
                        ? null
                        : bindings.classNamed("URL").wrap(new Url(bindings, address));
                  });
        });
  }

  /** Defines all but {@code href}. A part that would spoil the address is not taken. */
  public static <T> void defineParts(
      Api<T> api, Function<T, Address> read, BiConsumer<T, Address> write) {
    Map.<String, Part>of(
            "protocol",
                new Part(
                    Address::protocol,
                    (old, text) ->
                        Address.parse(
                            text.replaceFirst(":.*", "")
                                + old.href().substring(old.protocol().length() - 1),
                            null)),
            "host",
                new Part(
                    Address::host,
                    (old, text) ->
                        withHost(old, text.contains(":") ? text : text + ":" + old.port())),
            "hostname",
                new Part(
                    old -> Objects.toString(old.hostname(), ""),
                    (old, text) -> withHost(old, text + ":" + old.port())),
            "port",
                new Part(Address::port, (old, text) -> withHost(old, old.hostname() + ":" + text)),
            "username",
                new Part(old -> old.credentials().replaceFirst(":.*", ""), refused("username")),
            "password",
                new Part(old -> old.credentials().replaceFirst("[^:]*:?", ""), refused("password")),
            "pathname", new Part(Address::pathname, Address::withPathname),
            "search",
                new Part(
                    old -> unlessBare(old.search()),
                    (old, text) -> old.withEnd(marked("?", text), old.hash())),
            "hash",
                new Part(
                    old -> unlessBare(old.hash()),
                    (old, text) -> old.withEnd(old.search(), marked("#", text))))
        .forEach(
            (name, part) ->
                api.text(
                    name,
                    self -> part.read().apply(read.apply(self)),
                    (self, text) -> {
                      Address changed = part.change().apply(read.apply(self), text);
                      if (changed != null) {
                        write.accept(self, changed);
                      }
                    }));
    api.get("origin", self -> read.apply(self).origin())
        .method("toString", (self, _) -> read.apply(self).href());
  }

  private record Part(
      Function<Address, String> read, BiFunction<Address, String, @Nullable Address> change) {}

  @Override
  public Inspected inspect() {
    return Inspected.leaf(Inspected.Kind.OBJECT, "URL { href: '" + address.href() + "' }");
  }

  private void moveTo(Address next) {
    address = next;
    params.read(next.search());
  }

  private void setQuery(String query) {
    address = address.withEnd(marked("?", query), address.hash());
  }

  private static @Nullable Address parse(JsCall call) {
    Address base = call.arg(1).isUndefined() ? null : Address.parse(call.arg(1).asString(), null);
    return base == null && !call.arg(1).isUndefined()
        ? null
        : Address.parse(call.arg(0).asString(), base);
  }

  private static Address valid(@Nullable Address address, Bindings bindings) {
    if (address == null) {
      boolean inNode = bindings.loop() instanceof NodeLoop;
      throw JsError.typeError((inNode ? "" : "Failed to construct 'URL': ") + "Invalid URL");
    }
    return address;
  }

  private static @Nullable Address withHost(Address old, String host) {
    return Address.parse(
        "//" + old.credentials() + "@" + host + old.pathname() + old.search() + old.hash(), old);
  }

  private static BiFunction<Address, String, @Nullable Address> refused(String part) {
    return (_, _) -> {
      throw RunAbort.unsupported("URL." + part + " = …");
    };
  }

  private static String marked(String mark, String part) {
    return part.isEmpty() || part.startsWith(mark) ? part : mark + part;
  }

  private static String unlessBare(String part) {
    return part.length() > 1 ? part : "";
  }
}
