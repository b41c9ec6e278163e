package dev.fiberscope.story.lesson;

import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.SourceSpan;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Cuts Markdown into sections at its first- and second-level headings. */
final class Outline {
  private static final Parser MARKDOWN =
      Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build();
  private static final Pattern FIELD = Pattern.compile("([A-Za-z]+) ?:(.*)", Pattern.DOTALL);
  private static final Pattern CHECK_BOX = Pattern.compile("\\[([ xX]?)](.*)", Pattern.DOTALL);

  private final String source;
  private final List<Section> sections = new ArrayList<>();

  private Outline(String source) {
    this.source = source;
  }

  /** The sections in order. Whatever comes before the first heading is left out. */
  static List<Section> of(String markdown) {
    String tidy = markdown.replace("\uFEFF", "").replace('\u00A0', ' ');
    var outline = new Outline(Normalizer.normalize(tidy, Normalizer.Form.NFC));
    for (Node block : children(MARKDOWN.parse(outline.source))) {
      if (isSectionHeading(block)) {
        outline.begin((Heading) block);
      } else if (!outline.sections.isEmpty()) {
        outline.add(block, outline.sections.getLast());
      }
    }
    return outline.sections;
  }

  private static boolean isSectionHeading(@Nullable Node block) {
    return block instanceof Heading heading && heading.getLevel() <= 2;
  }

  private void begin(Heading heading) {
    sections.add(new Section(heading.getLevel(), lineOf(heading)));
    sections.getLast().title.add(linesOf(heading));
  }

  private void add(Node block, Section section) {
    switch (block) {
      case BlockQuote _ -> children(block).forEach(note -> section.notes.add(linesOf(note)));
      case ListBlock _ -> children(block).forEach(item -> addItem(item, section));
      case HtmlBlock html when html.getLiteral().strip().startsWith("<!--") -> {}
      default -> {
        List<String> lines = linesOf(block);
        boolean titleInKorean =
            isSectionHeading(block.getPrevious()) && Prose.startsKorean(lines.getFirst());
        section.title.add(lines.subList(0, titleInKorean ? 1 : 0));
        section.text.add(lines.subList(titleInKorean ? 1 : 0, lines.size()));
      }
    }
  }

  private void addItem(Node item, Section section) {
    List<String> lines = linesOf(item);
    // A field is read from the source, so that Markdown leaves its stars and underscores alone.
    Matcher field = FIELD.matcher(firstSourceLine(item));
    Matcher box = CHECK_BOX.matcher(lines.getFirst());
    List<String> rest = lines.subList(1, lines.size());
    if (box.matches()) {
      Text text = new Prose().add(List.of(box.group(2))).add(rest).text();
      section.choices.add(new Section.Choice(text, !box.group(1).isBlank()));
    } else if (field.matches() && isKey(field.group(1))) {
      String value = field.group(2).strip().replaceAll("^`(.*)`$", "$1");
      section.fields.add(
          new Section.Field(field.group(1).toLowerCase(Locale.ROOT), value, lineOf(item)));
      section.text.add(rest);
    } else {
      section.text.add(lines);
    }
  }

  /** A word in lower case is taken for a key, so that a misspelt one is reported. */
  private static boolean isKey(String word) {
    String key = word.toLowerCase(Locale.ROOT);
    return (word.equals(key) && !Prose.startsKorean(word + ":")) || LessonParser.knows(key);
  }

  private String firstSourceLine(Node item) {
    if (!(item.getFirstChild() instanceof Paragraph first) || first.getSourceSpans().isEmpty()) {
      return "";
    }
    SourceSpan span = first.getSourceSpans().getFirst();
    return source.substring(span.getInputIndex(), span.getInputIndex() + span.getLength()).strip();
  }

  private static int lineOf(Node block) {
    return block.getSourceSpans().isEmpty()
        ? 1
        : block.getSourceSpans().getFirst().getLineIndex() + 1;
  }

  /** A block as plain lines. Code keeps its backticks, and HTML is text like any other. */
  private static List<String> linesOf(Node block) {
    var text = new StringBuilder();
    // Not recursive, since a stranger's file may be nested ever so deeply.
    Deque<Node> ahead = new ArrayDeque<>(List.of(block));
    while (!ahead.isEmpty()) {
      Node node = ahead.pop();
      text.append(
          switch (node) {
            case org.commonmark.node.Text plain -> plain.getLiteral().replace('`', '\'');
            case Code code -> code(code.getLiteral());
            case FencedCodeBlock code -> code(code.getLiteral());
            case IndentedCodeBlock code -> code(code.getLiteral());
            case HtmlInline html -> html.getLiteral();
            case HtmlBlock html -> html.getLiteral();
            case SoftLineBreak _, HardLineBreak _ -> "\n";
            case Paragraph _ when !text.isEmpty() -> "\n";
            default -> "";
          });
      children(node).reversed().forEach(ahead::push);
    }
    return List.of(text.toString().split("\n", -1));
  }

  private static String code(String code) {
    return "`" + code.strip().replace('`', '\'').replaceAll("\\s+", " ") + "`";
  }

  private static List<Node> children(Node parent) {
    return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext).toList();
  }
}
