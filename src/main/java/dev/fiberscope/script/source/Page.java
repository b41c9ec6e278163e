package dev.fiberscope.script.source;

import dev.fiberscope.script.Position;
import dev.fiberscope.script.RunAbort;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Comment;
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
 */
public record Page(List<Code> scripts, @Nullable Document html, List<Comment> pauses) {
  private static final Pattern MARKUP =
      Pattern.compile("(?is)\\s*+<(?:!doctype|html|!--|[a-z].*<script|script)");
  private static final Pattern BUILT_IN_LIBRARY =
      Pattern.compile("(?i)react|babel|scheduler|tailwind");
  private static final Set<String> RUNNABLE_TYPES =
      Set.of("", "module", "text/javascript", "application/javascript", "text/babel", "text/jsx");

  /** The scripts of an HTML file, or else the program alone on a plain page. */
  public static Page of(ProgramFiles files) {
    Code entry = files.entry();
    if (!isHtml(entry)) {
      return new Page(List.of(entry), null, List.of());
    }
    Document html = Jsoup.parse(entry.javascript(), Parser.htmlParser().setTrackPosition(true));
    List<Code> scripts = new ArrayList<>();
    List<Code> deferred = new ArrayList<>();
    List<Comment> pauses = new ArrayList<>();
    for (Element script : html.select("script")) {
      String type = script.attr("type").toLowerCase(Locale.ROOT);
      String source = script.attr("src");
      boolean isLibrary = source.contains("//") && BUILT_IN_LIBRARY.matcher(source).find();
      if (RUNNABLE_TYPES.contains(type) && !isLibrary) {
        // Babel looks for its scripts once the page is there.
        boolean waits =
            type.matches("module|text/babel|text/jsx")
                || (!source.isEmpty() && script.hasAttr("defer"));
        (waits ? deferred : scripts)
            .add(source.isEmpty() ? inline(entry, script) : linked(files, script));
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
    if (scripts.isEmpty()) {
      throw new RunAbort(entry.text().isBlank() ? "file.empty" : "file.noScript");
    }
    html.select("script[src], link").remove();
    return new Page(List.copyOf(scripts), html, List.copyOf(pauses));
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

  private static Code linked(ProgramFiles files, Element script) {
    String source = script.attr("src");
    var start = script.sourceRange().start();
    try {
      if (source.contains("//")) {
        throw new RunAbort("import.unknown", source);
      }
      return files.sibling(source.replaceFirst("^/", ""));
    } catch (RunAbort stop) {
      throw stop.position() != null
          ? stop
          : stop.at(new Position(files.entry().file(), start.lineNumber(), start.columnNumber()));
    }
  }
}
