package dev.fiberscope.story.lesson;

import dev.fiberscope.story.Pace;
import dev.fiberscope.story.Quote;
import dev.fiberscope.story.Slide;
import dev.fiberscope.story.StoryException;
import dev.fiberscope.story.Timing;
import dev.fiberscope.story.block.Block;
import dev.fiberscope.story.lesson.Section.Field;
import dev.fiberscope.story.markdown.Body;
import dev.fiberscope.trace.Place;
import dev.fiberscope.trace.page.PageImage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the keys of a chapter that say what to show and for how long. */
record DirectionsParser(Folder folder, String file, Section head, Section section) {
  private static final Pattern LENGTH =
      Pattern.compile("(?:(\\d{1,3}):)?(\\d{1,9}(?:\\.\\d+)?) ?(ms|s|min)?");
  private static final Pattern AUDIO_NAME = Pattern.compile("(?i).+\\.(wav|mp3|m4a)");
  private static final double SHORTEST_HOLD = 0.1;
  private static final double LONGEST_HOLD = 3600;
  private static final int MOST_CALLOUTS = 4;
  private static final int LONGEST_CALLOUT = 80;

  /** {@code side} is null for a chapter with no slide. */
  Directions parse(Body body, Slide.@Nullable Side side) {
    Optional<Field> audio = section.field("audio");
    return new Directions(
        slide(body, side),
        pointings(),
        new Timing(
            // The title's hold is for the chapters that nothing else gives a length.
            section
                .field("hold")
                .or(() -> head.field("hold").filter(_ -> audio.isEmpty()))
                .map(field -> field.read(file, DirectionsParser::seconds))
                .orElse(0.0),
            section
                .field("pace")
                .or(() -> head.field("pace"))
                .map(field -> field.read(file, Pace::parse))
                .orElse(Pace.STEPS),
            audio.map(this::audio).orElse(null)),
        audio
            .filter(field -> !field.korean().isEmpty())
            .map(field -> audio(new Field(field.key(), field.korean(), field.line() + 1)))
            .orElse(null));
  }

  private @Nullable Slide slide(Body body, Slide.@Nullable Side side) {
    Optional<Field> reveal = section.field("reveal");
    if (reveal.isPresent() && (side == null || !reveal.get().value().equals("items"))) {
      throw fault(reveal.get().line(), "reveal");
    }
    if (side == null) {
      return null;
    }
    Map<String, PageImage> images = new HashMap<>();
    Stream.concat(body.english().stream(), body.korean().stream())
        .forEach(block -> readImages(block, images));
    return new Slide(
        side, List.of(), Map.copyOf(images), reveal.isPresent(), new Place(file, section.line));
  }

  private void readImages(Block block, Map<String, PageImage> images) {
    switch (block) {
      case Block.Paragraph paragraph ->
          paragraph
              .images()
              .forEach(
                  image ->
                      images.computeIfAbsent(
                          image.source(),
                          source -> new Field("", source, block.line()).read(file, this::image)));
      case Block.Items list ->
          list.items().forEach(item -> item.forEach(inner -> readImages(inner, images)));
      case Block.Quotation quotation ->
          quotation.blocks().forEach(inner -> readImages(inner, images));
      case Block.Heading _, Block.Code _, Block.Table _ -> {}
    }
  }

  private PageImage image(String source) {
    if (source.matches("(?is)(https?|data|file):.*")) {
      throw new StoryException("lesson.outside", Quote.code(source, 60).replace("`", ""));
    }
    // Editors write a space or a Korean letter in an address as %20 and the like.
    String name =
        source.matches("(?s)[^%]*+(%\\p{XDigit}{2}[^%]*+)++")
            ? java.net.URLDecoder.decode(
                source.replace("+", "%2B"), java.nio.charset.StandardCharsets.UTF_8)
            : source;
    return Illustration.read(folder.file(name), name);
  }

  private Timing.Audio audio(Field field) {
    if (!AUDIO_NAME.matcher(field.value()).matches()) {
      throw fault(field.line(), "not-audio", field.value());
    }
    return new Timing.Audio(field.read(file, folder::file), new Place(file, field.line()));
  }

  private List<Directions.Pointing> pointings() {
    List<Directions.Pointing> pointings = new ArrayList<>();
    int callouts = 0;
    for (Field field : section.fields) {
      var place = new Place(file, field.line());
      if (field.key().equals("zoom") || field.key().equals("lines")) {
        pointings.add(new Directions.Pointing(field.key(), field.value(), new Text("", ""), place));
      } else if (field.key().equals("callout")) {
        String[] parts = field.value().split(": ", 2);
        if (parts.length < 2
            || Math.max(parts[1].length(), field.korean().length()) > LONGEST_CALLOUT
            || ++callouts > MOST_CALLOUTS) {
          throw fault(field.line(), "callout", MOST_CALLOUTS, LONGEST_CALLOUT);
        }
        pointings.add(
            new Directions.Pointing(
                field.key(), parts[0].strip(), new Text(parts[1].strip(), field.korean()), place));
      }
    }
    return List.copyOf(pointings);
  }

  private static double seconds(String text) {
    Matcher length = LENGTH.matcher(text);
    if (length.matches()) {
      double unit = "ms".equals(length.group(3)) ? 0.001 : "min".equals(length.group(3)) ? 60 : 1;
      double seconds =
          Double.parseDouble(length.group(2)) * unit
              + (length.group(1) == null ? 0 : 60 * Integer.parseInt(length.group(1)));
      if (seconds >= SHORTEST_HOLD && seconds <= LONGEST_HOLD) {
        return seconds;
      }
    }
    throw new StoryException("lesson.hold", text);
  }

  private StoryException fault(int line, String key, Object... arguments) {
    return new StoryException("lesson." + key, arguments).at(new Place(file, line));
  }
}
