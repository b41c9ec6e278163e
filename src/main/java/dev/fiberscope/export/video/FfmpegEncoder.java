package dev.fiberscope.export.video;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** MP4 through x264, which is sent frames that are already YUV. */
public final class FfmpegEncoder implements Encoder {
  private static final String VIDEO = "video.mp4";
  private static final String SOUND = "sound.raw";
  private static final String CHAPTERS = "chapters.txt";
  private static final int SECONDS_BETWEEN_KEY_FRAMES = 5;
  private static final int LINES_QUOTED = 3;

  /** Java copies a larger write to the C heap first. */
  private static final int WRITE_SIZE = 1 << 16;

  private static final String BT_709 =
      "-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc bt709";

  private final Path file;
  private final Path folder;
  private final Yuv yuv;
  private final Process process;

  /** A write to a pipe cannot be interrupted, but a wait for this thread can. */
  private final ExecutorService writer =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().daemon().factory());

  /** {@code folder} is for ffmpeg's own files, on the same disk as {@code file}. */
  public FfmpegEncoder(
      Ffmpeg ffmpeg,
      Path folder,
      Path file,
      FrameSize size,
      int rate,
      List<ChapterMark> chapters,
      Soundtrack soundtrack)
      throws IOException, InterruptedException {
    this.file = file;
    this.folder = folder;
    yuv = new Yuv(size, 0);
    Files.writeString(folder.resolve(CHAPTERS), metadata(chapters));
    boolean voiced = !soundtrack.sounds().isEmpty();
    if (voiced) {
      soundtrack.write(folder, SOUND, ffmpeg);
    }
    process = ffmpeg.start(folder, arguments(size, rate, voiced));
  }

  @Override
  public void add(Raster frame) throws IOException, InterruptedException {
    yuv.update(frame);
    try {
      writer.submit(this::send).get();
    } catch (ExecutionException brokenPipe) {
      throw failure();
    }
  }

  @Override
  public void finish() throws IOException, InterruptedException {
    process.getOutputStream().close();
    if (process.waitFor() != 0 || folder.resolve(VIDEO).toFile().length() == 0) {
      throw failure();
    }
    Files.move(folder.resolve(VIDEO), file, StandardCopyOption.REPLACE_EXISTING);
  }

  @Override
  public void close() {
    Ffmpeg.end(process);
    writer.shutdown();
  }

  /**
   * The number of threads is fixed because x264's pixels depend on it. Most frames are nearly
   * still, so it searches as little as it can, and keeps only the tools that make text sharp and
   * files small.
   */
  private static String arguments(FrameSize size, int rate, boolean voiced) {
    String sound = Soundtrack.RAW + " -i " + SOUND + " -map 2:a -c:a aac -aac_coder fast -b:a 160k";
    return """
    -y -xerror -loglevel error
    -f rawvideo -pixel_format yuv420p -video_size %1$s -framerate %2$s %6$s -i pipe:0
    -f ffmetadata -i %4$s %7$s -map 0:v -map_chapters 1
    -c:v libx264 -preset ultrafast -qp 21 -g %3$s -threads 3
    -x264-params cabac=1:deblock=1:8x8dct=1:partitions=i4x4,i8x8 %6$s
    -fflags +bitexact -movflags +faststart %5$s
    """
        .formatted(
            size,
            rate,
            rate * SECONDS_BETWEEN_KEY_FRAMES,
            CHAPTERS,
            VIDEO,
            BT_709,
            voiced ? sound : "");
  }

  private boolean send() throws IOException {
    OutputStream pipe = process.getOutputStream();
    for (byte[] plane : yuv.planes()) {
      for (int at = 0; at < plane.length; at += WRITE_SIZE) {
        pipe.write(plane, at, Math.min(WRITE_SIZE, plane.length - at));
      }
    }
    pipe.flush();
    return true;
  }

  private EncoderFailure failure() throws IOException, InterruptedException {
    int status = process.waitFor();
    List<String> lines = Ffmpeg.output(folder).strip().lines().toList();
    return new EncoderFailure(
        status,
        String.join(" ", lines.subList(Math.max(0, lines.size() - LINES_QUOTED), lines.size())));
  }

  /** ffmpeg joins the next line to one that ends in a backslash, even an escaped one. */
  private static String metadata(List<ChapterMark> chapters) {
    return chapters.stream()
        .map(
            chapter ->
                "[CHAPTER]\nTIMEBASE=1/1000\nSTART=%s\nEND=%s\ntitle=%s\n"
                    .formatted(
                        Math.round(chapter.start() * 1000),
                        Math.round(chapter.end() * 1000),
                        chapter
                            .title()
                            .replaceAll("[=;#\\\\]", "\\\\$0")
                            .replaceAll("\\\\$", "$0 ")))
        .collect(joining("", ";FFMETADATA1\n", ""));
  }
}
