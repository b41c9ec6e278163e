package dev.fiberscope.ui.present;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Optional;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.TargetDataLine;

/** Listens without a break, and hands over what it has heard a chapter at a time. */
final class Microphone implements AutoCloseable {
  static final AudioFormat FORMAT = new AudioFormat(48_000, 16, 1, true, false);

  /** Ten milliseconds, which is the most by which a chapter's sound can be late. */
  private static final int CHUNK = 960;

  /** Finds the line to listen on, as {@code AudioSystem.getTargetDataLine} does. */
  @FunctionalInterface
  interface Input {
    TargetDataLine lineFor(AudioFormat format) throws LineUnavailableException;
  }

  private final TargetDataLine line;
  private final ByteArrayOutputStream heard = new ByteArrayOutputStream();

  private Microphone(TargetDataLine line) {
    this.line = line;
  }

  /** Empty if the machine has none, or will not give it. */
  static Optional<Microphone> open(Input input) {
    try {
      var microphone = new Microphone(input.lineFor(FORMAT));
      microphone.line.open(FORMAT);
      microphone.line.start();
      Thread.ofPlatform().name("microphone").daemon().start(microphone::listen);
      return Optional.of(microphone);
    } catch (LineUnavailableException | IllegalArgumentException none) {
      return Optional.empty();
    }
  }

  /** All that it has heard since it was last asked, if anything. */
  synchronized Optional<AudioInputStream> heard() {
    byte[] samples = heard.toByteArray();
    heard.reset();
    return samples.length == 0
        ? Optional.empty()
        : Optional.of(
            new AudioInputStream(
                new ByteArrayInputStream(samples), FORMAT, samples.length / FORMAT.getFrameSize()));
  }

  @Override
  public void close() {
    line.close();
  }

  private void listen() {
    byte[] chunk = new byte[CHUNK];
    for (int length; (length = line.read(chunk, 0, CHUNK)) > 0; ) {
      synchronized (this) {
        heard.write(chunk, 0, length);
      }
    }
  }
}
