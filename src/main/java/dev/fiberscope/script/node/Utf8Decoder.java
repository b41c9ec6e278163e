package dev.fiberscope.script.node;

import dev.fiberscope.script.engine.JsValue;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;

/** Turns chunks into text, and keeps a character that a chunk cuts in two for the next one. */
final class Utf8Decoder {
  private final CharsetDecoder decoder =
      StandardCharsets.UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
  private ByteBuffer rest = ByteBuffer.allocate(0);

  String decode(JsValue chunk) {
    if (chunk.isString()) {
      return chunk.asString();
    }
    byte[] bytes = Buffers.encode(chunk, JsValue.UNDEFINED);
    rest = ByteBuffer.allocate(rest.remaining() + bytes.length).put(rest).put(bytes).flip();
    CharBuffer text = CharBuffer.allocate(rest.remaining());
    decoder.decode(rest, text, false);
    return text.flip().toString();
  }
}
