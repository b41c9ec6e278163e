package dev.fiberscope.picture.panel.page;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;
import com.github.weisj.jsvg.view.ViewBox;
import dev.fiberscope.picture.draw.Bitmap;
import dev.fiberscope.trace.page.ImageHeader;
import dev.fiberscope.trace.page.PageImage;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import net.coobird.thumbnailator.Thumbnails;
import net.coobird.thumbnailator.util.exif.ExifFilterUtils;

/**
 * The pictures of a page or a slide as bitmaps. An SVG is drawn at the size that is asked for, and
 * loads nothing.
 */
public final class Bitmaps {
  /** The side of a 4K frame, which is also within what a graphics card takes. */
  private static final int MOST_PIXELS_A_SIDE = 3840;

  private static final double LONGEST_SIDE = 1024;
  private static final Logger SVG_LOG = Logger.getLogger("com.github.weisj.jsvg");
  private static final Map<PageImage, Map<List<Integer>, Optional<Bitmap>>> KNOWN =
      new WeakHashMap<>();

  static {
    /* On macOS, AWT would otherwise start a second toolkit beside JavaFX. */
    System.setProperty("java.awt.headless", "true");
    SVG_LOG.setLevel(Level.OFF);
    // Or each picture would pass through a temporary file.
    ImageIO.setUseCache(false);
  }

  private Bitmaps() {}

  /** Empty for a file that cannot be read. The size is in CSS pixels. */
  public static synchronized Optional<Bitmap> of(PageImage image, double width, double height) {
    double scale = Math.min(2, LONGEST_SIDE / Math.max(width, height));
    List<Integer> size =
        image.mediaType().equals(PageImage.SVG)
            ? List.of((int) Math.max(1, width * scale), (int) Math.max(1, height * scale))
            : List.of();
    return KNOWN
        .computeIfAbsent(image, _ -> new HashMap<>())
        .computeIfAbsent(
            size,
            _ ->
                size.isEmpty()
                    ? ImageHeader.of(image.bytes()).flatMap(header -> plain(image.bytes(), header))
                    : drawn(image, size.getFirst(), size.getLast()));
  }

  /** JavaFX, browsers and PDF readers each have their own idea of a turned, grey or CMYK file. */
  private static Optional<Bitmap> plain(byte[] file, ImageHeader image) {
    double longest = Math.max(image.width(), image.height());
    if (longest <= MOST_PIXELS_A_SIDE && image.isPlain()) {
      return Optional.of(new Bitmap(file, image.mediaType()));
    }
    boolean photo = image.mediaType().equals("image/jpeg");
    String format = photo ? "jpeg" : "png";
    var redrawn = new ByteArrayOutputStream();
    try {
      Thumbnails.of(new ByteArrayInputStream(file))
          .scale(Math.min(1, MOST_PIXELS_A_SIDE / longest))
          .useExifOrientation(false)
          .addFilter(ExifFilterUtils.getFilterForOrientation(image.turn()))
          .imageType(photo ? BufferedImage.TYPE_3BYTE_BGR : BufferedImage.TYPE_INT_ARGB)
          .outputFormat(format)
          .outputQuality(photo ? 0.92 : 0.6)
          .toOutputStream(redrawn);
    } catch (IOException | RuntimeException damaged) {
      return Optional.empty();
    }
    return Optional.of(new Bitmap(redrawn.toByteArray(), "image/" + format));
  }

  private static Optional<Bitmap> drawn(PageImage image, int width, int height) {
    var pixels = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    Graphics2D graphics = pixels.createGraphics();
    var png = new ByteArrayOutputStream();
    try (var stream = new MemoryCacheImageOutputStream(png)) {
      SVGDocument svg =
          new SVGLoader()
              .load(
                  new ByteArrayInputStream(image.bytes()),
                  null,
                  LoaderContext.builder().externalResourcePolicy(ResourcePolicy.DENY_ALL).build());
      if (svg == null) {
        return Optional.empty();
      }
      graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
      svg.render(null, graphics, new ViewBox(width, height));
      ImageIO.write(pixels, "png", stream);
    } catch (IOException | RuntimeException damaged) {
      return Optional.empty();
    } finally {
      graphics.dispose();
    }
    return Optional.of(new Bitmap(png.toByteArray(), "image/png"));
  }
}
