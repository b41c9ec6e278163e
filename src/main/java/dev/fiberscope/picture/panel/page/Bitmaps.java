package dev.fiberscope.picture.panel.page;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;
import com.github.weisj.jsvg.view.ViewBox;
import dev.fiberscope.picture.draw.Bitmap;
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

/**
 * A page's pictures as bitmaps. An SVG is drawn at the size that is asked for, and loads nothing.
 */
final class Bitmaps {
  private static final double LONGEST_SIDE = 1024;
  private static final Logger SVG_LOG = Logger.getLogger("com.github.weisj.jsvg");
  private static final Map<PageImage, Map<List<Integer>, Optional<Bitmap>>> KNOWN =
      new WeakHashMap<>();

  static {
    /* On macOS, AWT would otherwise start a second toolkit beside JavaFX. */
    System.setProperty("java.awt.headless", "true");
    SVG_LOG.setLevel(Level.OFF);
  }

  private Bitmaps() {}

  /** Empty for an SVG that cannot be read. The size is in CSS pixels. */
  static synchronized Optional<Bitmap> of(PageImage image, double width, double height) {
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
                    ? Optional.of(new Bitmap(image.bytes(), image.mediaType()))
                    : drawn(image, size.getFirst(), size.getLast()));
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
