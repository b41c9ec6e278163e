package dev.fiberscope.script.source;

import dev.fiberscope.host.css.PageFiles;
import dev.fiberscope.script.Position;
import dev.fiberscope.script.RunAbort;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/**
 * A program as the browser gets it.
 *
 * @param scripts in the order in which they run
 * @param html null for a program that is alone on a plain page
 * @param pauses where in the markup each of the first scripts runs; the rest wait for all of it
 * @param sources the markup and the style sheets that it links to
 */
public record Page(
    List<Code> scripts, @Nullable Document html, List<Comment> pauses, List<Code> sources) {

  private static final Pattern MARKUP =
      Pattern.compile("(?is)\\s*+<(?:!doctype|html|!--|[a-z].*<script|script)");
  private static final Pattern BUILT_IN_LIBRARY =
      Pattern.compile("(?i)react|babel|scheduler|tailwind");
  private static final Set<String> RUNNABLE_TYPES =
      Set.of("", "module", "text/javascript", "application/javascript", "text/babel", "text/jsx");

  /**
   * The scripts of a project's page or of an HTML file, or else the program alone on a plain page.
   */
  public static Page of(ProgramFiles files) {
    Code entry = files.outermost();
    if (!isHtml(entry)) {
      return new Page(List.of(entry), null, List.of(), List.of());
    }
    Document html = Jsoup.parse(entry.javascript(), Parser.htmlParser().setTrackPosition(true));
    List<Code> scripts = new ArrayList<>();
    List<Code> deferred = new ArrayList<>();
    List<Comment> pauses = new ArrayList<>();
    for (Element script : html.select("script")) {
      String type = script.attr("type").toLowerCase(Locale.ROOT);
      String source = script.attr("src");
      if (isRun(script)) {
        // Babel looks for its scripts once the page is there.
        boolean waits =
            type.matches("module|text/babel|text/jsx")
                || (!source.isEmpty() && script.hasAttr("defer"));
        (waits ? deferred : scripts)
            .add(source.isEmpty() ? inline(entry, script) : linked(files, entry, script));
        if (!waits) {
          pauses.add(new Comment("script"));
          script.before(pauses.getLast());
        }
        script.remove();
      }
    }
    if (html.body().hasAttr("onload")) {
      scripts.add(bodyOnLoad(entry, html.body()));
      html.body().removeAttr("onload");
    }
    scripts.addAll(deferred);
    if (!entry.equals(files.entry()) && !scripts.contains(files.entry())) {
      scripts.add(files.entry());
    }
    if (scripts.isEmpty()) {
      throw new RunAbort(entry.text().isBlank() ? "file.empty" : "file.noScript");
    }
    List<Code> sources = new ArrayList<>(List.of(entry));
    for (Element link : html.select("link[rel=stylesheet]")) {
      files
          .styleSheet(specifierOf(link.attr("href")), entry.file())
          .ifPresent(
              sheet -> {
                sources.add(sheet);
                link.before(
                    new Element("style")
                        .attr(PageFiles.STYLE_FILE, sheet.file())
                        .attr("media", link.attr("media"))
                        .appendChild(new DataNode(sheet.text())));
              });
    }
    html.select("script[src], link:not([rel=stylesheet][href*=//])").remove();
    return new Page(List.copyOf(scripts), html, List.copyOf(pauses), List.copyOf(sources));
  }

  /** A tag that loads what is built in is passed over. */
  static boolean isRun(Element script) {
    String source = script.attr("src");
    return RUNNABLE_TYPES.contains(script.attr("type").toLowerCase(Locale.ROOT))
        && !(source.contains("//") && BUILT_IN_LIBRARY.matcher(source).find());
  }

  /** In markup, an address with no dot before it is a path all the same. */
  static String specifierOf(String address) {
    String path = address.replace("%PUBLIC_URL%", "").replaceFirst("[?#].*", "");
    // The decoder is for forms: it would take a plus for a space, and refuse a lone percent sign.
    path =
        URLDecoder.decode(
            path.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"),
            StandardCharsets.UTF_8);
    return ProgramFiles.isPath(path) ? path : "./" + path;
  }

  public static boolean isHtml(Code code) {
    return code.file().matches("(?i).*\\.html?") || MARKUP.matcher(code.javascript()).lookingAt();
  }

  /** Blank space stands for all that comes before a script, so that it keeps its lines. */
  private static Code inline(Code page, Element script) {
    var start = script.sourceRange().end();
    String code =
        "\n".repeat(start.lineNumber() - 1) + " ".repeat(start.columnNumber() - 1) + script.data();
    String id =
        page.id() + "#" + start.pos() + (script.attr("type").equals("module") ? ".mjs" : "");
    return Code.inPlace(id, page.file(), page.text(), code);
  }

  private static Code bodyOnLoad(Code page, Element body) {
    String code =
        "\n".repeat(Math.max(body.sourceRange().start().lineNumber() - 1, 0))
            + "window.onload = function (event) { "
            + body.attr("onload")
            + "\n};";
    return Code.inPlace(page.id() + "#onload", page.file(), page.text(), code);
  }

  private static Code linked(ProgramFiles files, Code page, Element script) {
    String source = script.attr("src");
    var start = script.sourceRange().start();
    try {
      if (source.contains("//")) {
        throw new RunAbort("import.unknown", source);
      }
      return files.script(specifierOf(source), page.file());
    } catch (RunAbort stop) {
      throw stop.position() != null
          ? stop
          : stop.at(new Position(page.file(), start.lineNumber(), start.columnNumber()));
    }
  }
}
