package dev.fiberscope.cli;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.fiberscope.export.ExportRequest;
import dev.fiberscope.export.Format;
import dev.fiberscope.export.film.Captions;
import dev.fiberscope.export.film.Direction;
import dev.fiberscope.export.film.ExportException;
import dev.fiberscope.export.film.Shape;
import dev.fiberscope.export.video.FrameSize;
import dev.fiberscope.picture.draw.Theme;
import dev.fiberscope.picture.view.Look;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.Pace;
import dev.fiberscope.story.Panel;
import dev.fiberscope.story.StoryException;
import dev.fiberscope.story.pace.Pacing.Detail;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The flags that say what to export. */
final class ExportOptions {

  @Option(
      names = {"-o", "--output"},
      paramLabel = "OUT",
      required = true)
  private Path file = Path.of("");

  @Option(names = "--size", paramLabel = "WxH", converter = SizeConverter.class)
  private @Nullable FrameSize size;

  @Option(names = "--fps", paramLabel = "N")
  private @Nullable Integer rate;

  @Option(names = "--from", paramLabel = "X")
  private @Nullable String from;

  @Option(names = "--to", paramLabel = "X")
  private @Nullable String to;

  @Option(names = "--at", paramLabel = "X")
  private @Nullable String at;

  @Option(names = "--fraction", paramLabel = "0..1")
  private @Nullable Double fraction;

  @Option(names = "--panels", paramLabel = "ID", split = ",", converter = PanelConverter.class)
  private List<Panel> panels = new ArrayList<>();

  @Option(names = "--theme", paramLabel = "NAME")
  private Theme theme = Theme.DARK;

  @Option(names = "--text-scale", paramLabel = "N")
  private double textScale = 1;

  @Option(names = "--speed", paramLabel = "N")
  private double speed = 1;

  @Option(names = "--pace", paramLabel = "real[/N]", converter = PaceConverter.class)
  private Pace pace = Pace.STEPS;

  @Option(names = "--every-step")
  private boolean everyStep;

  @Option(names = "--captions", paramLabel = "WHERE")
  private Captions captions = Captions.BURNT;

  @Option(names = "--per-chapter")
  private boolean perChapter;

  @Option(names = "--sequence")
  private boolean sequence;

  @Option(names = "--notes")
  private boolean notes;

  ExportRequest request(Language language) {
    Format format = Format.of(file);
    var direction =
        new Direction(
            requireNonNullElse(size, format.usualShape().size()),
            new Look(theme, language, textScale, false),
            List.copyOf(panels),
            captions,
            new Detail(everyStep, pace),
            speed);
    return new ExportRequest(file, direction, extent(format), notes);
  }

  private ExportRequest.Extent extent(Format format) {
    if (sequence && format != Format.PNG) {
      throw new ExportException("sequence-format");
    }
    boolean stretch = from != null || to != null;
    boolean still =
        at != null
            || fraction != null
            || (format == Format.PNG && !sequence)
            || (format == Format.SVG && !stretch);
    if (!still) {

      return new ExportRequest.Moving(
          from, to, requireNonNullElse(rate, format.usualRate()), perChapter);
    }
    if (perChapter && format.holdsStill()) {
      throw new ExportException("clip-format");
    }
    if (format.holdsStill() && (sequence || stretch)) {
      throw new ExportException(format == Format.PNG ? "moment-or-stretch" : "at-or-range");
    }
    return new ExportRequest.Still(
        requireNonNullElse(at, "end"), requireNonNullElse(fraction, 1.0));
  }

  static final class SizeConverter implements ITypeConverter<FrameSize> {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})[xX×](\\d{1,9})");

    @Override
    public FrameSize convert(String text) {
      Matcher sides = SIZE.matcher(text);
      if (sides.matches()) {
        return new FrameSize(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
      }
      String names = Arrays.stream(Shape.values()).map(Shape::id).collect(joining(" | "));
      return Shape.withId(text)
          .orElseThrow(() -> new TypeConversionException("expected 1920x1080 | " + names))
          .size();
    }
  }

  static final class PaceConverter implements ITypeConverter<Pace> {
    @Override
    public Pace convert(String text) {
      try {
        Pace pace = Pace.parse(text);
        if (!pace.cuts()) {
          return pace;
        }
      } catch (StoryException unknown) {
        // Told below, as picocli tells of any other value.
      }
      throw new TypeConversionException("expected steps | real | real/2 … real/1000");
    }
  }

  static final class PanelConverter implements ITypeConverter<Panel> {
    @Override
    public Panel convert(String id) {
      String ids = Arrays.stream(Panel.values()).map(Panel::id).collect(joining(" | "));
      return Panel.withId(id.strip())
          .orElseThrow(() -> new TypeConversionException("'" + id + "', expected " + ids));
    }
  }
}
