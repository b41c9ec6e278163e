package dev.fiberscope.story.markdown;

import static java.util.Objects.requireNonNull;

import dev.fiberscope.story.Language;
import dev.fiberscope.story.block.Block;
import dev.fiberscope.story.block.Inline;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.Text;
import org.jspecify.annotations.Nullable;

/**
 * Makes a body of the parser's nodes. A paragraph is English until a line starts with {@code ko:}.
 * Code, tables, images and lists that have no Korean belong to both languages. A {@code ko:} with
 * nothing after it makes the next block Korean.
 */
public final class BodyReader {
  private static final Pattern MARK = Pattern.compile("(?i)\\s*(ko|en)\\s*:\\s*");

  /** Whatever is nested more deeply is read as one paragraph. */
  private static final int DEEPEST = 8;

  private static final Pattern RANGE = Pattern.compile("(\\d{1,3})(?:-(\\d{1,3}))?");
  private static final int MOST_RANGES = 100;

  private final Set<Language> written = EnumSet.noneOf(Language.class);

  private BodyReader() {}

  public static Body read(List<Node> nodes) {
    var reader = new BodyReader();
    Body body = reader.blocks(nodes, 0);
    if (!reader.written.contains(Language.KO)) {
      return new Body(body.english(), List.of());
    }
    return reader.written.contains(Language.EN) ? body : new Body(List.of(), body.korean());
  }

  public static boolean startsKorean(@Nullable Node paragraph) {
    return paragraph instanceof Paragraph
        && paragraph.getFirstChild() instanceof Text text
        && markOf(text.getLiteral()) == Language.KO;
  }

  private static boolean isBareMark(@Nullable Node node) {
    return node != null
        && startsKorean(node)
        && node.getFirstChild() instanceof Text text
        && text.getNext() == null
        && MARK.matcher(text.getLiteral()).matches();
  }

  private static @Nullable Language markOf(String text) {
    Matcher mark = MARK.matcher(text);
    return mark.lookingAt() ? Language.valueOf(mark.group(1).toUpperCase(Locale.ROOT)) : null;
  }

  private Body blocks(List<Node> nodes, int depth) {
    List<Block> english = new ArrayList<>();
    List<Block> korean = new ArrayList<>();
    boolean translation = false;
    for (Node node : nodes) {
      Body read = depth > DEEPEST ? prose(node) : block(node, depth);
      if (translation) {
        written.addAll(List.of(Language.values()));
        read = new Body(List.of(), read.in(Language.KO));
      }
      translation = isBareMark(node);
      boolean shared =
          read.korean().isEmpty()
              && depth == 0
              && !(node instanceof Paragraph)
              && !startsKorean(node.getNext());
      english.addAll(read.english());
      korean.addAll(
          isBareMark(node.getNext()) ? List.of() : shared ? read.english() : read.korean());
    }
    return new Body(List.copyOf(english), List.copyOf(korean));
  }

  private Body block(Node node, int depth) {
    int line = Nodes.lineOf(node);
    return switch (node) {
      case FencedCodeBlock code ->
          inBoth(
              new Block.Code(
                  line,
                  code.getInfo().split("[\\s{]", 2)[0],
                  code.getLiteral().stripTrailing(),
                  litLines(code.getInfo())));
      case IndentedCodeBlock code ->
          inBoth(new Block.Code(line, "", code.getLiteral().stripTrailing(), Set.of()));
      case TableBlock table -> inBoth(new Block.Table(line, rowsOf(table)));
      case ListBlock list -> {
        List<Body> items =
            Nodes.children(list).stream()
                .map(item -> blocks(Nodes.children(item), depth + 1))
                .toList();
        yield new Body(
            items(list, items.stream().map(Body::english)),
            items(list, items.stream().map(Body::korean)));
      }
      case BlockQuote quote -> {
        Body inner = blocks(Nodes.children(quote), depth + 1);
        yield new Body(quoted(line, inner.english()), quoted(line, inner.korean()));
      }
      default -> prose(node);
    };
  }

  /** A fence may name lines after its language, as in <code>js {2,4-5}</code>. */
  private static Set<Integer> litLines(String info) {
    return RANGE
        .matcher(info.replaceFirst("^[^{]*", ""))
        .results()
        .limit(MOST_RANGES)
        .flatMap(
            range ->
                IntStream.rangeClosed(
                        Integer.parseInt(range.group(1)),
                        Integer.parseInt(range.group(range.group(2) == null ? 1 : 2)))
                    .boxed())
        .collect(Collectors.toUnmodifiableSet());
  }

  private Body prose(Node node) {
    List<List<Inline>> english = new ArrayList<>();
    List<List<Inline>> korean = new ArrayList<>();
    Language language = Language.EN;
    for (List<Inline> line : Lines.of(node)) {
      if (!line.isEmpty()
          && line.getFirst() instanceof Inline.Plain(String text, boolean bold, boolean italic)
          && MARK.matcher(text).lookingAt()) {
        language = requireNonNull(markOf(text));
        line.set(0, new Inline.Plain(MARK.matcher(text).replaceFirst(""), bold, italic));
      }
      line.removeIf(span -> span instanceof Inline.Plain plain && plain.text().isEmpty());
      if (line.stream()
          .anyMatch(span -> !(span instanceof Inline.Plain plain && plain.text().isBlank()))) {
        boolean imagesOnly = line.stream().allMatch(Inline.Image.class::isInstance);
        if (imagesOnly || language == Language.EN) {
          english.add(line);
        }
        if (imagesOnly || language == Language.KO) {
          korean.add(line);
        }
        if (!imagesOnly) {
          written.add(language);
        }
      }
    }
    return new Body(paragraph(node, english), paragraph(node, korean));
  }

  private static List<Block> paragraph(Node node, List<List<Inline>> lines) {
    if (lines.isEmpty()) {
      return List.of();
    }
    int line = Nodes.lineOf(node);
    return List.of(
        node instanceof Heading heading
            ? new Block.Heading(line, heading.getLevel(), joined(lines))
            : new Block.Paragraph(line, joined(lines)));
  }

  private static List<Inline> joined(List<List<Inline>> lines) {
    var space = new Inline.Plain(" ", false, false);
    return lines.stream()
        .flatMap(line -> Stream.concat(Stream.of(space), line.stream()))
        .skip(1)
        .toList();
  }

  private static List<Block> items(ListBlock list, Stream<List<Block>> all) {
    List<List<Block>> items = all.filter(item -> !item.isEmpty()).toList();
    OptionalInt first =
        list instanceof OrderedList ordered
            ? OptionalInt.of(ordered.getMarkerStartNumber())
            : OptionalInt.empty();
    return items.isEmpty() ? List.of() : List.of(new Block.Items(Nodes.lineOf(list), first, items));
  }

  private static List<Block> quoted(int line, List<Block> blocks) {
    return blocks.isEmpty() ? blocks : List.of(new Block.Quotation(line, blocks));
  }

  private static List<Block.Row> rowsOf(TableBlock table) {
    return Nodes.within(table).stream()
        .filter(TableRow.class::isInstance)
        .map(
            row ->
                new Block.Row(
                    Nodes.children(row).stream().map(cell -> joined(Lines.of(cell))).toList()))
        .toList();
  }

  private static Body inBoth(Block block) {
    return new Body(List.of(block), List.of(block));
  }
}
