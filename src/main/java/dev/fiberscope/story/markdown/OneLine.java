package dev.fiberscope.story.markdown;

import static java.util.stream.Collectors.joining;

import dev.fiberscope.story.Quote;
import dev.fiberscope.story.block.Block;
import dev.fiberscope.story.block.Inline;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Tells blocks on one line, as a caption does, with code between backticks. */
public final class OneLine {
  private static final String LINE_END = " ↵ ";

  /** A look-alike, since a real one would end the code. Only the text font has it. */
  private static final String BACKTICK = "ˋ";

  private OneLine() {}

  public static String of(List<Block> blocks) {
    var line = new StringBuilder();
    String gap = "";
    for (Block block : blocks) {
      line.append(gap).append(of(block));
      // Without a mark, what follows would read as part of the last item or row.
      gap = block instanceof Block.Paragraph || block instanceof Block.Code ? " " : " — ";
    }
    return line.toString();
  }

  private static String of(Block block) {
    return switch (block) {
      case Block.Paragraph paragraph -> spans(paragraph.spans());
      case Block.Heading heading -> spans(heading.spans());
      case Block.Items list -> items(list);
      case Block.Code code ->
          code.text()
              .lines()
              .filter(line -> !line.isBlank())
              .map(OneLine::code)
              .collect(joining(LINE_END));
      case Block.Table table ->
          table.rows().stream()
              .map(row -> row.cells().stream().map(OneLine::spans).collect(joining(" | ")))
              .collect(joining(LINE_END));
      case Block.Quotation quotation -> "“" + of(quotation.blocks()) + "”";
    };
  }

  private static String items(Block.Items list) {
    List<String> parts = new ArrayList<>();
    int number = list.firstNumber().orElse(0);
    for (List<Block> item : list.items()) {
      String marker = list.firstNumber().isPresent() ? "(" + number++ + ")" : "•";
      parts.add(
          item.stream()
              .map(block -> block instanceof Block.Items ? "[" + of(block) + "]" : of(block))
              .collect(joining(" ", marker + "\u00A0", "")));
    }
    return String.join(" ", parts);
  }

  private static String spans(List<Inline> spans) {
    return spans.stream()
        .map(
            span ->
                switch (span) {
                  case Inline.Plain plain -> withoutBackticks(plain.text());
                  case Inline.Code code -> code(code.text());
                  case Inline.Image image ->
                      "["
                          + withoutBackticks(
                              image.description().isBlank() ? image.source() : image.description())
                          + "]";
                })
        .collect(joining())
        .strip();
  }

  private static String code(String text) {
    return Stream.of(Quote.printable(text).strip().replaceAll(" +", " ").split("`", -1))
        .map(part -> part.isEmpty() ? "" : "`" + part + "`")
        .collect(joining(BACKTICK));
  }

  private static String withoutBackticks(String text) {
    return Quote.printable(text).replace("`", BACKTICK);
  }
}
