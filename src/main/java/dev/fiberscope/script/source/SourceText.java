package dev.fiberscope.script.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fiberscope.script.Position;
import dev.fiberscope.script.RunAbort;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads a source file, which must be UTF-8 and of a sane size. */
public final class SourceText {
  private SourceText() {}

  public static String read(Path file, String name, int maxKilobytes) throws IOException {
    byte[] bytes;
    try (InputStream in = Files.newInputStream(file)) {
      bytes = in.readNBytes((int) Math.min(maxKilobytes * 1024L + 1, Integer.MAX_VALUE - 8));
    }
    checkSize(name, bytes.length, maxKilobytes);
    CharBuffer text = CharBuffer.allocate(bytes.length);
    boolean malformed = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes), text, true).isError();
    String decoded = text.flip().toString();
    if (malformed) {
      throw new RunAbort("file.notUtf8").at(Position.ofOffset(name, decoded, decoded.length()));
    }
    return decoded;
  }

  public static void checkSize(String name, int length, int maxKilobytes) {
    if (length > maxKilobytes * 1024L) {
      throw RunAbort.limit("limit.source", maxKilobytes).at(new Position(name, 1, 1));
    }
  }
}
