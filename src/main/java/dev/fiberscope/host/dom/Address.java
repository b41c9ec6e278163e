package dev.fiberscope.host.dom;

import java.net.IDN;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A URL, read as browsers read one. A part that is absent is empty.
 *
 * @param protocol with its colon
 * @param credentials {@code name:password}
 * @param hostname null where no {@code //} follows the protocol, as in {@code mailto:}
 * @param search with its {@code ?}
 * @param hash with its {@code #}
 */
public record Address(
    String protocol,
    String credentials,
    @Nullable String hostname,
    String port,
    String pathname,
    String search,
    String hash) {
  /** Where every page starts: at the address of Vite's server. */
  public static final Address PAGE = new Address("http:", "", "localhost", "5173", "/", "", "");

  private static final Map<String, String> USUAL_PORTS =
      Map.of("http:", "80", "https:", "443", "ws:", "80", "wss:", "443", "ftp:", "21", "file:", "");
  private static final Pattern PARTS =
      Pattern.compile("(?s)([A-Za-z][A-Za-z\\d+.-]*:)?([^?#]*)(\\?[^#]*)?(#.*)?");
  private static final Pattern AUTHORITY =
      Pattern.compile(
          "//(?:([^/]*)@)?(\\[[\\p{XDigit}:.]+]|[^/:\\[\\]<>^|\\s]*)(?::0*(\\d{0,5}))?(/.*)?");
  private static final int LAST_PORT = 65_535;

  /** Null if the text is no URL, or is relative and has no base. */
  public static @Nullable Address parse(String text, @Nullable Address base) {
    Matcher parts = PARTS.matcher(text.trim().replaceAll("[\t\r\n]", ""));
    if (!parts.matches() || (parts.group(1) == null && base == null)) {
      return null;
    }
    String protocol =
        parts.group(1) == null
            ? Objects.requireNonNull(base).protocol
            : parts.group(1).toLowerCase(Locale.ROOT);
    boolean ofTheWeb = USUAL_PORTS.containsKey(protocol);
    String path = ofTheWeb ? parts.group(2).replace('\\', '/') : parts.group(2);
    String search = Objects.toString(parts.group(3), "");
    Address whole;
    if (base != null
        && !path.startsWith("//")
        && (parts.group(1) == null || (ofTheWeb && protocol.equals(base.protocol)))) {
      String folder =
          path.startsWith("/")
              ? ""
              : base.pathname.substring(0, base.pathname.lastIndexOf('/') + 1);
      whole =
          path.isEmpty() ? base : base.hostname == null ? null : base.withPathname(folder + path);
      search = path.isEmpty() && search.isEmpty() ? base.search : search;
    } else if (protocol.equals("file:") && !path.startsWith("//")) {
      whole = withAuthority(protocol, "//" + (path.startsWith("/") ? path : "/" + path));
    } else if (ofTheWeb || path.startsWith("//")) {
      whole = withAuthority(protocol, hasOrigin(protocol) ? path.replaceFirst("^/*", "//") : path);
    } else {
      whole = new Address(protocol, "", null, "", escaped(path, ""), "", "");
    }
    return whole == null ? null : whole.withEnd(search, Objects.toString(parts.group(4), ""));
  }

  public String host() {
    return Objects.toString(hostname, "") + (port.isEmpty() ? "" : ":" + port);
  }

  public String origin() {
    return hasOrigin(protocol) ? protocol + "//" + host() : "null";
  }

  public String href() {
    String authority =
        hostname == null ? "" : "//" + (credentials.isEmpty() ? "" : credentials + "@") + host();
    return protocol + authority + pathname + search + hash;
  }

  /** Whether going from here to there stays in the document. */
  public boolean leadsWithinPage(Address next) {
    return !next.hash.isEmpty() && withEnd(search, "").equals(next.withEnd(next.search, ""));
  }

  public Address withPathname(String path) {
    List<String> kept = new ArrayList<>();
    String[] steps = path.replaceFirst("^/", "").split("/", -1);
    for (int i = 0; i < steps.length; i++) {
      String dots = steps[i].replaceAll("(?i)%2e", ".");
      if (dots.equals("..") && !kept.isEmpty()) {
        kept.removeLast();
      }
      if (!dots.equals(".") && !dots.equals("..")) {
        kept.add(escaped(steps[i], " \"<>`{}^|?#"));
      } else if (i == steps.length - 1) {
        kept.add("");
      }
    }
    return new Address(
        protocol, credentials, hostname, port, "/" + String.join("/", kept), search, hash);
  }

  public Address withEnd(String newSearch, String newHash) {
    return new Address(
        protocol,
        credentials,
        hostname,
        port,
        pathname,
        escaped(newSearch, " \"<>'#"),
        escaped(newHash, " \"<>`"));
  }

  private static boolean hasOrigin(String protocol) {
    return !USUAL_PORTS.getOrDefault(protocol, "").isEmpty();
  }

  private static @Nullable Address withAuthority(String protocol, String text) {
    Matcher parts = AUTHORITY.matcher(text);
    if (!parts.matches()) {
      return null;
    }
    String port = Objects.toString(parts.group(3), "");
    if ((hasOrigin(protocol) && parts.group(2).isEmpty())
        || (!port.isEmpty() && Integer.parseInt(port) > LAST_PORT)) {
      return null;
    }
    String hostname;
    try {
      hostname = IDN.toASCII(parts.group(2)).toLowerCase(Locale.ROOT);
    } catch (IllegalArgumentException malformed) {
      return null;
    }
    var root =
        new Address(
            protocol,
            escaped(Objects.toString(parts.group(1), ""), " @"),
            hostname,
            port.equals(USUAL_PORTS.get(protocol)) ? "" : port,
            "",
            "",
            "");
    return parts.group(4) == null && !USUAL_PORTS.containsKey(protocol)
        ? root
        : root.withPathname(Objects.toString(parts.group(4), ""));
  }

  private static String escaped(String text, String reserved) {
    var escaped = new StringBuilder();
    for (byte each : text.getBytes(StandardCharsets.UTF_8)) {
      if (each < ' ' || each > '~' || reserved.indexOf(each) >= 0) {
        escaped.append("%%%02X".formatted(each));
      } else {
        escaped.append((char) each);
      }
    }
    return escaped.toString();
  }
}
