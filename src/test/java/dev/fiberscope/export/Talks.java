package dev.fiberscope.export;

import dev.fiberscope.export.film.Captions;
import dev.fiberscope.export.film.Film;
import dev.fiberscope.export.film.FilmRun;
import dev.fiberscope.picture.view.PreparedRun;
import dev.fiberscope.simulation.Run;
import dev.fiberscope.simulation.Runs;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.anchor.Anchor;
import dev.fiberscope.story.lesson.Lesson;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Writes small talks into a folder, and makes films of them. */
public record Talks(Path folder) {
  public static final String HEAD = "# T\n- format: 2\n- program: p.js\n\n";

  /** Logs at 100 ms, is busy from 200 to 500, and ends at 1,000. Its task yields at 6 and 12. */
  public static final String PROGRAM =
      """
      // @cpu free
      import { unstable_scheduleCallback as schedule } from 'scheduler';
      let slices = 0;
      schedule(3, function slow() {
        sim.work(6);
        return ++slices < 3 ? slow : null;
      });
      setTimeout(() => console.log('one'), 100);
      setTimeout(function freeze() { sim.work(300); }, 200);
      setTimeout(() => console.log('two'), 1000);
      """;

  private static final Run RUN = Runs.run("p.js", PROGRAM);
  private static final PreparedRun PREPARED = new PreparedRun(RUN.trace());

  public static int step(String anchor) {
    return Anchor.find(RUN.trace(), anchor);
  }

  /** Chapters under {@link #HEAD}, so that their first line is line 5. */
  public Path write(String chapters) {
    return writeWhole(HEAD + chapters);
  }

  public Path writeWhole(String markdown) {
    try {
      Files.writeString(folder.resolve("p.js"), PROGRAM);
      return Files.writeString(folder.resolve("t.md"), markdown);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  public FilmRun run(String chapters, Language language) {
    return new FilmRun(
        RUN, PREPARED, Lesson.read(write(chapters)).runs().getFirst().cards(RUN.trace(), language));
  }

  public Film film(String chapters) {
    return new ExportRequest.Moving(null, null, 30, false)
        .film(List.of(run(chapters, Language.EN)), Samples.direction(Captions.BURNT, 1));
  }

  public void image(String name, int width, int height) throws IOException {
    ImageIO.write(
        new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB),
        "png",
        folder.resolve(name).toFile());
  }

  /** A tone for its first tenth of a second, and then silence. */
  public Path beep(String name, double seconds) throws IOException {
    int rate = 22_050;
    var samples =
        ByteBuffer.allocate(2 * (int) Math.round(seconds * rate)).order(ByteOrder.LITTLE_ENDIAN);
    IntStream.range(0, rate / 10)
        .forEach(
            at -> samples.putShort((short) (20_000 * Math.sin(at * 2 * Math.PI * 880 / rate))));
    AudioSystem.write(
        new AudioInputStream(
            new ByteArrayInputStream(samples.array()),
            new AudioFormat(rate, 16, 1, true, false),
            samples.capacity() / 2),
        AudioFileFormat.Type.WAVE,
        folder.resolve(name).toFile());
    return folder.resolve(name);
  }
}
