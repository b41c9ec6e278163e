package dev.fiberscope.story.lesson;

import dev.fiberscope.story.Language;
import dev.fiberscope.story.markdown.BodyReader;
import dev.fiberscope.story.markdown.Nodes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.SourceSpan;
import org.commonmark.node.StrongEmphasis;
import org.jspecify.annotations.Nullable;

/** Cuts Markdown into sections at its first- and second-level headings, and sorts their lists. */
final class Outline {
  /** The key may be bold or code, with its colon inside or outside, and so may the whole field. */
  private static final Pattern FIELD =
      Pattern.compile(
          "([*_`]{0,3})([A-Za-z]+)(?:\\1 ?:(.*)| ?:\\1(.*)| ?:(.*)\\1)", Pattern.DOTALL);

  private static final Pattern CHECK_BOX = Pattern.compile("\\[([ xX]?)]\\s*");

  private static final Pattern NOTES = Pattern.compile("(?i)(notes|노트) ?:\\s*");
  private static final Pattern KOREAN = Pattern.compile("(?i)ko\\s*:\\s*(.*)");

  private final LessonSource source;
  private final Set<Node> quotations = new HashSet<>();
  private final List<Section> sections = new ArrayList<>();

  private Outline(LessonSource source) {
    this.source = source;
  }

  /** The sections in order. Whatever comes before the first heading is left out. */
  static List<Section> of(String markdown, String file) {
    var outline = new Outline(new LessonSource(markdown, file));
    outline.read();
    return outline.sections;
  }

  private void read() {
    List<Node> blocks = source.blocks();
    if (blocks.stream()
        .noneMatch(block -> block instanceof Heading heading && heading.getLevel() == 1)) {
      source.frontMatter().stream()
          .filter(entry -> entry.key().equals("title"))
          .findFirst()
          .ifPresent(
              title -> {
                sections.add(new Section(1, title.line()));
                sections
                    .getLast()
                    .title
                    .add(paragraphOf(List.of(new org.commonmark.node.Text(title.value()))));
              });
    }
    for (Node block : blocks) {
      if (block instanceof Heading heading && heading.getLevel() <= 2) {
        begin(heading);
      } else if (!sections.isEmpty()) {
        add(block, sections.getLast());
      }
    }
    sections.forEach(this::takeNotesAndChoices);
    if (!sections.isEmpty()) {
      Section head = sections.getFirst();
      head.fields.addAll(
          source.frontMatter().stream()
              .filter(
                  entry ->
                      source.keys().ofTitle().contains(entry.key())
                          && head.field(entry.key()).isEmpty())
              .toList());
    }
  }

  private void begin(Heading heading) {
    var section = new Section(heading.getLevel(), Nodes.lineOf(heading));
    sections.add(section);
    section.title.add(paragraphOf(Nodes.children(heading)));
    if (BodyReader.startsKorean(heading.getNext())) {
      section.title.add(takeLine(heading.getNext()));
    }
  }

  private void add(Node block, Section section) {
    if (block instanceof ListBlock) {
      addList(block, section);
    } else {
      section.body.add(block);
      if (block instanceof BlockQuote) {
        quotations.add(block);
      }
    }
  }

  /** A slide draws its check boxes, and its quotations too unless they say that they are notes. */
  private void takeNotesAndChoices(Section section) {
    boolean slide =
        source.keys().hasSlides() && (!section.isLive() || section.slideAmongPanels() >= 0);
    section.body.removeIf(
        block -> {
          boolean notes =
              quotations.contains(block)
                  && ((source.keys().hasSlides() && takeNotesMark(block))
                      || !slide
                      || section.level == 1);
          if (notes) {
            section.notes.addAll(Nodes.children(block));
          }
          return notes;
        });
    if (!slide || section.field("measure").isPresent()) {
      section.body.stream()
          .filter(ListBlock.class::isInstance)
          .flatMap(list -> Nodes.children(list).stream())
          .toList()
          .forEach(item -> takeChoice(item, section));
    }
  }

  private static boolean takeNotesMark(Node quotation) {
    if (quotation.getFirstChild() instanceof Paragraph first
        && (first.getFirstChild() instanceof StrongEmphasis bold ? bold : first).getFirstChild()
            instanceof org.commonmark.node.Text text) {
      Matcher mark = NOTES.matcher(text.getLiteral());
      if (mark.lookingAt()) {
        text.setLiteral(text.getLiteral().substring(mark.end()));
        return true;
      }
    }
    return false;
  }

  /** Takes the fields out of a list. What is left of it is prose. */
  private void addList(Node list, Section section) {
    Deque<Node> lists = new ArrayDeque<>(List.of(list));
    while (!lists.isEmpty()) {
      Node current = lists.remove();
      List<Node> rest = new ArrayList<>();
      for (List<Node> group : groupsOf(current)) {
        boolean amongFields =
            group.stream().anyMatch(item -> fieldOf(item.getFirstChild(), 0, false).isPresent());
        for (Node item : group) {
          if (takeFields(item, amongFields, section)) {
            item.unlink();
            Nodes.children(item)
                .forEach(child -> (child instanceof ListBlock ? lists : rest).add(child));
          }
        }
      }
      section.body.addAll(rest);
      section.body.add(current);
    }
  }

  /** Markdown makes one list of items that a blank line parts, but an author means two. */
  private List<List<Node>> groupsOf(Node list) {
    List<List<Node>> groups = new ArrayList<>();
    for (Node item : Nodes.children(list)) {
      if (groups.isEmpty() || source.followsBlankLine(item)) {
        groups.add(new ArrayList<>());
      }
      groups.getLast().add(item);
    }
    return groups;
  }

  private static void takeChoice(Node item, Section section) {
    if (item.getFirstChild() instanceof Paragraph first
        && first.getFirstChild() instanceof org.commonmark.node.Text text) {
      Matcher box = CHECK_BOX.matcher(text.getLiteral());
      if (box.lookingAt()) {
        text.setLiteral(text.getLiteral().substring(box.end()));
        section.choices.add(
            new Section.Choice(Text.of(Nodes.children(item)), !box.group(1).isBlank()));
        item.unlink();
      }
    }
  }

  /** More fields may follow on the item's next lines, with no bullets of their own. */
  private boolean takeFields(Node item, boolean amongFields, Section section) {
    Node first = item.getFirstChild();
    int line = 0;
    while (true) {
      Optional<Section.Field> field = fieldOf(first, line, amongFields && line == 0);
      if (field.isEmpty()) {
        return line > 0;
      }
      Section.Field found = field.get();
      takeLine(first);
      Matcher korean =
          KOREAN.matcher(
              line + 1 < first.getSourceSpans().size()
                  ? source.textOf(first.getSourceSpans().get(line + 1))
                  : "");
      if (Keys.TRANSLATED.contains(found.key()) && korean.matches()) {
        found = new Section.Field(found.key(), found.value(), korean.group(1), found.line());
        takeLine(first);
        line++;
      }
      section.fields.add(found);
      line++;
    }
  }

  /** An unknown word in lower case is taken for a key, and reported, where it looks like a slip. */
  private Optional<Section.Field> fieldOf(@Nullable Node block, int line, boolean amongFields) {
    if (!(block instanceof Paragraph) || line >= block.getSourceSpans().size()) {
      return Optional.empty();
    }
    SourceSpan span = block.getSourceSpans().get(line);
    Matcher field = FIELD.matcher(source.textOf(span));
    if (!field.matches()) {
      return Optional.empty();
    }
    String key = field.group(2).toLowerCase(Locale.ROOT);
    String value =
        Stream.of(field.group(3), field.group(4), field.group(5))
            .filter(Objects::nonNull)
            .findFirst()
            .orElseThrow()
            .strip()
            .replaceAll("^(`|\\*\\*)((?:(?!\\1).)*+)\\1$", "$2");
    boolean bare = field.group(1).isEmpty() && field.group(2).equals(key);
    // On a slide, "Pace: slow" or "Lines: many" is likely a bullet like any other.
    boolean known =
        Keys.FIRST.isKnown(key)
            || (source.keys().isKnown(key) && (amongFields || field.group(2).equals(key)));
    boolean isField =
        known
            // "**Answer:** 42" is a sentence.
            ? bare || !key.equals("answer") || value.equalsIgnoreCase("here")
            : bare
                && !key.equals(Language.KO.code())
                && (amongFields || Keys.FIRST.isMisspelt(key));
    return isField
        ? Optional.of(new Section.Field(key, value, span.getLineIndex() + 1))
        : Optional.empty();
  }

  /** Moves a paragraph's first line into a paragraph of its own. */
  private static Node takeLine(Node paragraph) {
    Node line =
        paragraphOf(
            Nodes.children(paragraph).stream()
                .takeWhile(
                    span -> !(span instanceof SoftLineBreak || span instanceof HardLineBreak))
                .toList());
    Optional.ofNullable(paragraph.getFirstChild()).ifPresent(Node::unlink);
    return line;
  }

  private static Node paragraphOf(List<Node> spans) {
    var paragraph = new Paragraph();
    spans.forEach(paragraph::appendChild);
    return paragraph;
  }
}
