package dev.fiberscope.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.fiberscope.export.film.Film;
import dev.fiberscope.picture.Composer;
import dev.fiberscope.picture.draw.Bitmap;
import dev.fiberscope.picture.draw.Mark;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A talk's images and sounds, as cameras, recorders and other systems save them. */
class SavedFilesTest {
  /** A JPEG segment that says to turn the picture a quarter to the right. */
  private static final byte[] TURN_RIGHT =
      HexFormat.of()
          .parseHex(
              "ffe10022457869660000"
                  + "4d4d002a00000008"
                  + "0001"
                  + "011200030000000100060000"
                  + "00000000");

  @TempDir Path folder;

  @Test
  void aPhotoIsTurnedUpright() throws IOException {
    var photo = new BufferedImage(64, 32, BufferedImage.TYPE_INT_RGB);
    photo.createGraphics().fillRect(0, 0, 32, 32);
    byte[] jpeg = encoded(photo, "jpeg");
    Files.write(
        folder.resolve("a.jpg"),
        ByteBuffer.allocate(jpeg.length + TURN_RIGHT.length)
            .put(jpeg, 0, 2)
            .put(TURN_RIGHT)
            .put(jpeg, 2, jpeg.length - 2)
            .array());

    Mark.Image shown = shown("a.jpg");
    BufferedImage pixels = ImageIO.read(shown.bitmap().open());

    assertThat(shown.box().height()).isCloseTo(2 * shown.box().width(), within(1.0));
    assertThat(pixels.getRGB(24, 8) & 0xff).isGreaterThan(240);
    assertThat(pixels.getRGB(8, 56) & 0xff).isLessThan(15);
  }

  @Test
  void aGreyImageKeepsItsShadeAndAHugeOneIsMadeSmaller() throws IOException {
    var grey = new BufferedImage(7680, 20, BufferedImage.TYPE_BYTE_GRAY);
    grey.getRaster().setSamples(0, 0, 20, 20, 0, IntStream.generate(() -> 80).limit(400).toArray());
    Files.write(folder.resolve("a.png"), encoded(grey, "png"));

    BufferedImage pixels = ImageIO.read(shown("a.png").bitmap().open());

    assertThat(pixels.getWidth()).isEqualTo(3840);
    assertThat(pixels.getRGB(3, 3)).isEqualTo(0xff505050);
  }

  @ParameterizedTest
  @ValueSource(strings = {"jpeg", "png"})
  void anImageThatIsCutOffIsRefused(String format) throws IOException {
    var noise = new BufferedImage(200, 200, BufferedImage.TYPE_INT_RGB);
    noise.setRGB(0, 0, 200, 200, new Random(1).ints(40_000).toArray(), 0, 200);
    byte[] whole = encoded(noise, format);
    Files.write(folder.resolve("a.img"), Arrays.copyOf(whole, whole.length / 2));

    assertThatThrownBy(() -> shown("a.img")).hasMessageContaining("damaged");
  }

  @Test
  void aWebpImageIsShownAsAPng() throws IOException {
    String redOf8By4 =
        "UklGRjwAAABXRUJQVlA4IDAAAADQAQCdASoIAAQAAgA0JaACdLoB+AADsAD+8MQL/yC5YXXI1/8gP+QH/ID/+PIAAAA=";
    Files.write(folder.resolve("a.webp"), Base64.getDecoder().decode(redOf8By4));

    Bitmap shown = shown("a.webp").bitmap();

    assertThat(shown.mediaType()).isEqualTo("image/png");
    assertThat(ImageIO.read(shown.open()).getRGB(7, 3) & 0xffe0e0e0).isEqualTo(0xffe00000);
  }

  @Test
  void aNameMayBeSpeltAsAnotherSystemSpellsIt() throws IOException {
    Files.createDirectory(folder.resolve("Images"));
    new Talks(folder)
        .image("Images/" + Normalizer.normalize("그림 1.PNG", Normalizer.Form.NFD), 30, 20);

    assertThat(ImageIO.read(shown("images/그림%201.png").bitmap().open()).getWidth()).isEqualTo(30);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-c:a pcm_f32le -f wav",
        "-c:a pcm_s24le -ac 6 -f wav",
        "-q:a 4 -f mp3",
        "-f flac",
        "-c:a flac -f ogg",
        "-c:a flac -f matroska"
      })
  void audioIsKnownByItsContentAndItsNameStaysAName(String encoding) throws Exception {
    var talks = new Talks(folder);
    String name = "-y 목소리 %03d; $(a) 'b'.m4a";
    Files.write(
        folder.resolve(name), Decoded.byFfmpeg(talks.beep("a.wav", 2), encoding.split(" ")));

    assertThat(talks.film("## A\n- audio: " + name).duration()).isCloseTo(2, within(0.1));
  }

  @Test
  void aPlaylistWithTheNameOfASoundLeadsNowhere() throws IOException {
    var talks = new Talks(folder);
    talks.beep("other.wav", 1);
    Files.writeString(folder.resolve("a.wav"), "ffconcat version 1.0\nfile other.wav\n");

    assertThatThrownBy(() -> talks.film("## A\n- audio: a.wav"))
        .hasMessageContaining("cannot be played");
  }

  private Mark.Image shown(String name) {
    Film film = new Talks(folder).film("## A\n![a](" + name + ")");
    return Composer.compose(film.showingAt(film.beats().getFirst().at(1)), 1920, 1080)
        .marks()
        .stream()
        .map(mark -> mark instanceof Mark.Clipped(var _, Mark inner) ? inner : mark)
        .filter(Mark.Image.class::isInstance)
        .map(Mark.Image.class::cast)
        .findFirst()
        .orElseThrow();
  }

  private static byte[] encoded(BufferedImage image, String format) throws IOException {
    var file = new ByteArrayOutputStream();
    ImageIO.write(image, format, file);
    return file.toByteArray();
  }
}
