package dev.fiberscope.story.lesson;

import dev.fiberscope.story.StoryException;
import dev.fiberscope.story.markdown.Nodes;
import dev.fiberscope.trace.Place;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SourceSpan;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** A lesson's Markdown, parsed once its front matter is taken off and its slips are mended. */
final class LessonSource {
  private static final Parser MARKDOWN =
      Parser.builder()
          .extensions(List.of(TablesExtension.create()))
          .includeSourceSpans(IncludeSourceSpans.BLOCKS)
          .build();
  private static final Pattern YAML_ENTRY = Pattern.compile("([\\w-]+):\\s*([\"']?)(.*)\\2");
  private static final Pattern CHAPTER = Pattern.compile("(?m)^## ");
  private static final Pattern ANCHOR = Pattern.compile("(?m)^[-*+]\\s+at:");

  private static final Pattern FORMAT =
      Pattern.compile("(?i)[-+*_`\\s]*+format[*_`\\s]*+:[*_`\"'\\s]*+(\\d+)");

  private final List<String> lines;
  private final Keys keys;
  private final List<Section.Field> frontMatter = new ArrayList<>();
  private final Node document;

  LessonSource(String markdown, String file) {
    String tidy = markdown.replace("\uFEFF", "").replace('\u00A0', ' ');
    lines = new ArrayList<>(Normalizer.normalize(tidy, Normalizer.Form.NFC).lines().toList());
    // Which bullets are keys depends on the format, so that is found before any of them is read.
    keys =
        Keys.of(
            lines.stream()
                .map(FORMAT::matcher)
                .filter(Matcher::lookingAt)
                .findFirst()
                .map(found -> found.group(1))
                .orElse("1"));
    takeFrontMatter();
    Node parsed = parse();
    document = spaceHeadings(parsed) ? parse() : parsed;
    for (Node node : Nodes.within(document)) {
      if (swallowsChapters(node)) {
        String key = node instanceof HtmlBlock ? "lesson.open-html" : "lesson.open-fence";
        throw new StoryException(key).at(new Place(file, Nodes.lineOf(node)));
      }
    }
  }

  Keys keys() {
    return keys;
  }

  List<Node> blocks() {
    return Nodes.children(document);
  }

  List<Section.Field> frontMatter() {
    return frontMatter;
  }

  /** As it was typed, with its stars and underscores. */
  String textOf(SourceSpan span) {
    return lines.get(span.getLineIndex()).substring(span.getColumnIndex()).strip();
  }

  boolean followsBlankLine(Node block) {
    int above = Nodes.lineOf(block) - 2;
    return above < 0 || lines.get(above).isBlank();
  }

  private Node parse() {
    return MARKDOWN.parse(String.join("\n", lines));
  }

  /** Leaves blank lines in its place, so that the others keep their numbers. */
  private void takeFrontMatter() {
    List<String> filled = lines.stream().map(String::stripTrailing).toList();
    int start = (int) filled.stream().takeWhile(String::isEmpty).count();
    if (start + 1 >= lines.size()
        || !filled.get(start).equals("---")
        || !YAML_ENTRY.matcher(filled.get(start + 1)).matches()) {
      return;
    }
    int end = start + 1 + filled.subList(start + 1, filled.size()).indexOf("---");
    for (int index = start; index <= end; index++) {
      Matcher entry = YAML_ENTRY.matcher(filled.get(index));
      if (entry.matches()) {
        frontMatter.add(new Section.Field(entry.group(1), entry.group(3), index + 1));
      }
      lines.set(index, "");
    }
  }

  /** Makes a heading of {@code ##Two}, and says whether it found any. "#2" is a task's number. */
  private boolean spaceHeadings(Node parsed) {
    boolean any = false;
    for (Node node : Nodes.within(parsed)) {
      for (SourceSpan span :
          node instanceof Paragraph ? node.getSourceSpans() : List.<SourceSpan>of()) {
        String line = lines.get(span.getLineIndex());
        if (line.matches(node.equals(parsed.getFirstChild()) ? "##?[^#\\s].*" : "##[^#\\s].*")) {
          lines.set(span.getLineIndex(), line.replaceFirst("#+", "$0 "));
          any = true;
        }
      }
    }
    return any;
  }

  /** A fence that was left open may seem closed, by the fence of a later chapter. */
  private static boolean swallowsChapters(Node node) {
    return switch (node) {
      case FencedCodeBlock code ->
          CHAPTER.matcher(code.getLiteral()).find()
              && (code.getClosingFenceLength() == null
                  || (ANCHOR.matcher(code.getLiteral()).find()
                      && !code.getInfo().matches("md|markdown")));
      case HtmlBlock html ->
          CHAPTER.matcher(html.getLiteral()).find() && !html.getLiteral().contains("-->");
      default -> false;
    };
  }
}
