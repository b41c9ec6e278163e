package dev.fiberscope.script.node;

import dev.fiberscope.script.RunAbort;
import dev.fiberscope.script.engine.JsClass;
import dev.fiberscope.script.engine.JsError;
import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.script.engine.Realm;
import dev.fiberscope.script.inspect.Inspectable;
import dev.fiberscope.script.web.MissingMembers;
import dev.fiberscope.trace.Inspected;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HexFormat;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** As much of {@code Buffer} as reading a file needs: bytes, and their text. */
final class Buffers {
  private static final int BYTES_SHOWN = 50;
  private static final HexFormat HEX = HexFormat.of();

  private final Realm realm;
  private final MissingMembers missing;
  private @Nullable JsValue constructor;

  private record Shown(JsValue buffer) implements Inspectable {
    @Override
    public Inspected inspect() {
      int more = buffer.get("length").asInt() - BYTES_SHOWN;
      String bytes = HEX.withDelimiter(" ").formatHex(bytesOf(buffer, BYTES_SHOWN));
      String rest = more > 0 ? " ... " + more + " more byte" + (more == 1 ? "" : "s") : "";
      return Inspected.leaf(Inspected.Kind.OBJECT, "<Buffer " + bytes + rest + ">");
    }
  }

  Buffers(Realm realm, MissingMembers missing) {
    this.realm = realm;
    this.missing = missing;
  }

  JsValue constructor() {
    if (constructor == null) {
      JsValue type = realm.evaluate("(class Buffer extends Uint8Array {})");
      type.get("prototype")
          .define()
          .hidden()
          .method("toString", call -> decode(encode(call.self(), JsValue.UNDEFINED), call.arg(0)));
      type.define()
          .hidden()
          .method("from", call -> of(encode(call.arg(0), call.arg(1))))
          .method(
              "alloc",
              call -> {
                JsValue buffer = of(new byte[Math.max(0, call.arg(0).asInt())]);
                return buffer.invoke(
                    "fill",
                    call.arg(1).isString() ? call.arg(1).invoke("charCodeAt") : call.arg(1));
              })
          .method("isBuffer", call -> type.get("prototype").invoke("isPrototypeOf", call.arg(0)))
          .method("byteLength", call -> encode(call.arg(0), call.arg(1)).length)
          .method("concat", call -> concat(call.arg(0)));
      missing.complete(JsClass.of(type), "Buffer");
      constructor = type;
    }
    return constructor;
  }

  JsValue of(byte[] bytes) {
    JsValue buffer =
        constructor()
            .construct(IntStream.range(0, bytes.length).mapToObj(i -> (int) bytes[i]).toList());
    return buffer.attach(new Shown(buffer));
  }

  /** A chunk of a stream as a buffer. */
  JsValue from(JsValue chunk) {
    return chunk.peer(Shown.class) != null ? chunk : of(encode(chunk, JsValue.UNDEFINED));
  }

  static boolean isChunk(JsValue value) {
    return value.isString() || value.has("byteOffset");
  }

  static JsValue notAChunk(JsValue value) {
    return JsError.typeError(
            value.isNull()
                ? "May not write null values to stream"
                : "The \"chunk\" argument must be of type string or an instance of Buffer,"
                    + " TypedArray, or DataView.")
        .value()
        .set("code", value.isNull() ? "ERR_STREAM_NULL_VALUES" : "ERR_INVALID_ARG_TYPE");
  }

  JsValue concat(JsValue buffers) {
    var bytes = new ByteArrayOutputStream();
    buffers.elements().forEach(buffer -> bytes.writeBytes(bytesOf(buffer, Integer.MAX_VALUE)));
    return of(bytes.toByteArray());
  }

  /** The bytes of a string, a buffer or an array. */
  static byte[] encode(JsValue data, JsValue encoding) {
    if (data.isObject()) {
      return bytesOf(data, Integer.MAX_VALUE);
    }
    requireUtf8(encoding);
    return data.asString().getBytes(StandardCharsets.UTF_8);
  }

  static String decode(byte[] bytes, JsValue encoding) {
    return switch (encoding.asString()) {
      case "hex" -> HEX.formatHex(bytes);
      case "base64" -> Base64.getEncoder().encodeToString(bytes);
      default -> {
        requireUtf8(encoding);
        yield new String(bytes, StandardCharsets.UTF_8);
      }
    };
  }

  static void requireUtf8(JsValue encoding) {
    if (!encoding.or("utf8").asString().matches("(?i)utf-?8")) {
      throw RunAbort.unsupported("encoding '" + encoding.asString() + "'");
    }
  }

  private static byte[] bytesOf(JsValue array, int limit) {
    byte[] bytes = new byte[Math.clamp(array.get("length").asInt(), 0, limit)];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) array.get(i).asInt();
    }
    return bytes;
  }
}
