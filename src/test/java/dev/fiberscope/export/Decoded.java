package dev.fiberscope.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.export.video.Ffmpeg;
import dev.fiberscope.export.video.FrameSize;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import org.jcodec.api.FrameGrab;
import org.jcodec.api.JCodecException;
import org.jcodec.common.DemuxerTrackMeta;
import org.jcodec.common.io.NIOUtils;
import org.jcodec.common.model.Picture;

/** An exported file as a player shows it. Each frame is RGB, row by row. */
public record Decoded(FrameSize size, double seconds, List<int[]> frames) {
  public static Decoded png(Path file) throws IOException {
    BufferedImage image = ImageIO.read(file.toFile());
    return new Decoded(
        new FrameSize(image.getWidth(), image.getHeight()), 0, List.of(pixels(image)));
  }

  /** Decodes with JCodec, and turns limited-range BT.709 into RGB by the standard's formula. */
  public static Decoded mp4(Path file) throws IOException, JCodecException {
    try (var channel = NIOUtils.readableChannel(file.toFile())) {
      FrameGrab grab = FrameGrab.createFrameGrab(channel);
      DemuxerTrackMeta track = grab.getVideoTrack().getMeta();
      var coded = track.getVideoCodecMeta().getSize();
      var size = new FrameSize(coded.getWidth(), coded.getHeight());
      List<int[]> frames = new ArrayList<>();
      for (Picture picture; (picture = grab.getNativeFrame()) != null; ) {
        frames.add(rgb(picture, size));
      }
      return new Decoded(size, track.getTotalDuration(), frames);
    }
  }

  /** Lays each rectangle over the frames before it. */
  public static Decoded gif(Path file) throws IOException {
    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    try (var input = ImageIO.createImageInputStream(file.toFile())) {
      reader.setInput(input);
      var size = new FrameSize(reader.getWidth(0), reader.getHeight(0));
      var screen = new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_INT_RGB);
      List<int[]> frames = new ArrayList<>();
      int hundredths = 0;
      for (int index = 0; index < reader.getNumImages(true); index++) {
        var tree =
            (IIOMetadataNode)
                reader.getImageMetadata(index).getAsTree("javax_imageio_gif_image_1.0");
        int left = number(tree, "ImageDescriptor", "imageLeftPosition");
        int top = number(tree, "ImageDescriptor", "imageTopPosition");
        screen.getGraphics().drawImage(reader.read(index), left, top, null);
        hundredths += number(tree, "GraphicControlExtension", "delayTime");
        frames.add(pixels(screen));
      }
      return new Decoded(size, hundredths / 100.0, frames);
    }
  }

  /** What the system's ffmpeg writes to standard output. It must have no complaint. */
  public static byte[] byFfmpeg(Path file, String... arguments) throws Exception {
    String ffmpeg = Ffmpeg.ofSystem().orElseThrow().executable().toString();
    List<String> command =
        Stream.of(
                List.of(ffmpeg, "-v", "error", "-i", file.toString()),
                List.of(arguments),
                List.of("-"))
            .flatMap(List::stream)
            .toList();
    Process process = new ProcessBuilder(command).start();
    process.getOutputStream().close();
    byte[] output = process.getInputStream().readAllBytes();
    assertThat(process.getErrorStream()).hasContent("");
    assertThat(process.waitFor()).isZero();
    return output;
  }

  /** The mean difference of two frames, in levels of one channel. */
  public static double difference(int[] one, int[] other) {
    assertThat(one.length).isEqualTo(other.length);
    long sum = 0;
    for (int at = 0; at < one.length; at++) {
      for (int shift = 0; shift < 24; shift += 8) {
        sum += Math.abs(((one[at] >> shift) & 0xff) - ((other[at] >> shift) & 0xff));
      }
    }
    return sum / 3.0 / one.length;
  }

  private static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }

  private static int number(IIOMetadataNode tree, String node, String attribute) {
    return Integer.parseInt(
        ((IIOMetadataNode) tree.getElementsByTagName(node).item(0)).getAttribute(attribute));
  }

  private static int[] rgb(Picture picture, FrameSize size) {
    int[] pixels = new int[size.width() * size.height()];
    for (int at = 0; at < pixels.length; at++) {
      int x = at % size.width();
      int y = at / size.width();
      int chroma = y / 2 * picture.getPlaneWidth(1) + x / 2;
      double luma = (picture.getPlaneData(0)[y * picture.getPlaneWidth(0) + x] + 128 - 16) * 1.1644;
      int u = picture.getPlaneData(1)[chroma];
      int v = picture.getPlaneData(2)[chroma];
      pixels[at] =
          0xff000000
              | channel(luma + 1.7927 * v) << 16
              | channel(luma - 0.2132 * u - 0.5329 * v) << 8
              | channel(luma + 2.1124 * u);
    }
    return pixels;
  }

  private static int channel(double level) {
    return Math.clamp(Math.round(level), 0, 255);
  }
}
