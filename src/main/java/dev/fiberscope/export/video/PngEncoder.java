package dev.fiberscope.export.video;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A PNG file for each frame. An unchanged frame is not compressed again. */
public final class PngEncoder implements Encoder {
  private final Iterator<Path> files;
  private final ByteArrayOutputStream png = new ByteArrayOutputStream();

  public PngEncoder(Iterator<Path> files) {
    this.files = files;
  }

  @Override
  public void add(Raster frame) throws IOException {
    if (!frame.changed().isEmpty()) {
      FrameSize size = frame.size();
      var image = new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_INT_RGB);
      image.getRaster().setDataElements(0, 0, size.width(), size.height(), frame.pixels());
      png.reset();
      try (var stream = new MemoryCacheImageOutputStream(png)) {
        ImageIO.write(image, "png", stream);
      }
    }
    Files.write(files.next(), png.toByteArray());
  }
}
