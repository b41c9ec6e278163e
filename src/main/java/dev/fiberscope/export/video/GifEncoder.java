package dev.fiberscope.export.video;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOInvalidTreeException;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.FileImageOutputStream;
import javax.imageio.stream.ImageOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * A GIF that loops. A frame holds only the rectangle that changed, in which unchanged pixels are
 * transparent, and a still picture is one long frame.
 */
public final class GifEncoder implements Encoder {
  /** Browsers slow down a GIF whose frames are shorter than a fiftieth of a second. */
  public static final int HIGHEST_RATE = 50;

  /** A delay is 16 bits of hundredths, so a longer hold goes on in a frame of one clear pixel. */
  private static final int LONGEST_HOLD_SECONDS = 600;

  /** The last rectangle, which is written once it is known how long it stays. */
  private record Held(BufferedImage image, Rectangle area, long since) {}

  /** Takes a pixel that differs from the frame before. */
  private interface Change {
    void at(int x, int y, int colour);
  }

  private final int rate;
  private final int[] before;
  private final ImageOutputStream output;
  private final ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
  private @Nullable Held held;
  private long frames;

  public GifEncoder(Path file, FrameSize size, int rate) throws IOException {
    this.rate = rate;
    before = new int[size.width() * size.height()];
    output = new FileImageOutputStream(file.toFile());
    writer.setOutput(output);
    writer.prepareWriteSequence(null);
  }

  @Override
  public void add(Raster frame) throws IOException {
    Map<Integer, Integer> counts = new HashMap<>();
    var area = new Rectangle(-1, -1);
    forEachChange(
        frame,
        (x, y, colour) -> {
          counts.merge(colour, 1, Integer::sum);
          area.add(x, y);
        });
    if (counts.isEmpty()
        && held != null
        && frames - held.since >= (long) LONGEST_HOLD_SECONDS * rate) {
      area.add(0, 0);
    }
    if (area.width >= 0) {
      writeHeld();
      area.setSize(area.width + 1, area.height + 1);
      held = new Held(cut(frame, area, new Palette(counts)), area, frames);
    }
    frames++;
  }

  @Override
  public void finish() throws IOException {
    writeHeld();
    writer.endWriteSequence();
  }

  @Override
  public void close() throws IOException {
    output.close();
  }

  private BufferedImage cut(Raster frame, Rectangle area, Palette palette) {
    var image =
        new BufferedImage(
            area.width, area.height, BufferedImage.TYPE_BYTE_INDEXED, palette.model());
    byte[] indexes = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    forEachChange(
        frame,
        (x, y, colour) -> {
          indexes[(y - area.y) * area.width + x - area.x] = (byte) palette.indexOf(colour);
          before[y * frame.size().width() + x] = colour;
        });
    return image;
  }

  private void forEachChange(Raster frame, Change change) {
    int[] pixels = frame.pixels();
    int width = frame.size().width();
    for (int block : frame.changed().stream().toArray()) {
      int left = frame.left(block);
      int right = frame.right(block);
      for (int y = frame.top(block); y < frame.bottom(block); y++) {
        for (int x = left; x < right; x++) {
          if (pixels[y * width + x] != before[y * width + x]) {
            change.at(x, y, pixels[y * width + x]);
          }
        }
      }
    }
  }

  private void writeHeld() throws IOException {
    if (held != null) {
      writer.writeToSequence(new IIOImage(held.image, null, describe(held)), null);
    }
  }

  private IIOMetadata describe(Held last) throws IIOInvalidTreeException {
    IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(last.image), null);
    var root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
    addNode(
        root,
        "ImageDescriptor",
        Map.of(
            "imageLeftPosition", last.area.x,
            "imageTopPosition", last.area.y,
            "imageWidth", last.area.width,
            "imageHeight", last.area.height,
            "interlaceFlag", false));
    addNode(
        root,
        "GraphicControlExtension",
        Map.of(
            "disposalMethod",
            "doNotDispose",
            "userInputFlag",
            false,
            "transparentColorFlag",
            true,
            "transparentColorIndex",
            Palette.UNCHANGED,
            "delayTime",
            hundredths(frames) - hundredths(last.since)));
    if (last.since == 0) {
      byte[] forEver = {1, 0, 0};
      addNode(
              addNode(root, "ApplicationExtensions", Map.of()),
              "ApplicationExtension",
              Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"))
          .setUserObject(forEver);
    }
    metadata.mergeTree(root.getNodeName(), root);
    return metadata;
  }

  private long hundredths(long frame) {
    return Math.round(frame * 100.0 / rate);
  }

  private static IIOMetadataNode addNode(
      IIOMetadataNode parent, String name, Map<String, Object> attributes) {
    var node = new IIOMetadataNode(name);
    attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
    parent.appendChild(node);
    return node;
  }
}
