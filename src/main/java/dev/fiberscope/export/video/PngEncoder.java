package dev.fiberscope.export.video;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A PNG file for each frame. An unchanged frame is not compressed again. */
public final class PngEncoder implements Encoder {
  /** Gives each frame its file. */
  public interface Naming {
    Path fileOf(int frame) throws IOException;
  }

  private final Naming naming;
  private final ByteArrayOutputStream png = new ByteArrayOutputStream();
  private int frames;

  public PngEncoder(Naming naming) {
    this.naming = naming;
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
    Files.write(naming.fileOf(frames++), png.toByteArray());
  }
}
