package dev.fiberscope.script.node;

import dev.fiberscope.host.node.NodeLoop;
import dev.fiberscope.script.RunAbort;
import dev.fiberscope.script.engine.JsCall;
import dev.fiberscope.script.engine.JsError;
import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.script.engine.NativeFunction;
import dev.fiberscope.script.engine.Realm;
import dev.fiberscope.trace.Callee;
import java.util.List;

/** {@code fs.createReadStream}, read through its events. Each step is a file operation. */
final class ReadStream {
  private static final int CHUNK_BYTES = 64 * 1024;

  private final NodeLoop loop;
  private final MemoryFiles files;
  private final JsValue stream;
  private final JsValue path;
  private final JsValue options;
  private JsValue content = JsValue.UNDEFINED;
  private int offset;
  private boolean busy = true;
  private boolean flowing;
  private boolean closing;

  /** {@code stream} is a new emitter, which becomes the program's stream. */
  ReadStream(NodeLoop loop, MemoryFiles files, JsValue stream, JsCall call) {
    this.loop = loop;
    this.files = files;
    this.stream = stream;
    path = call.arg(0);
    options = call.arg(1);
  }

  JsValue open() {
    if (options.has("start") || options.has("end")) {
      throw RunAbort.unsupported("createReadStream(path, {start, end})");
    }
    Realm realm = Realm.current();
    NativeFunction close =
        _ -> {
          closing = true;
          proceed();
          return stream;
        };
    NativeFunction refuse =
        _ -> {
          throw RunAbort.unsupported("for await (… of stream)");
        };
    stream
        .define()
        .hidden()
        .method("close", close)
        .method("destroy", close)
        .value(
            realm.global().get("Symbol").get("asyncIterator"),
            realm.function(Callee.host("stream"), refuse));
    stream.invoke(
        "on",
        "newListener",
        realm.function(Callee.host("resume"), NativeFunction.action(this::listening)));
    loop.nextTick(Callee.host("stream.open"), () -> start(this::opened));
    return stream;
  }

  private void listening(JsCall call) {
    String event = call.arg(0).asString();
    if (event.equals("readable")) {
      throw RunAbort.unsupported("stream.on('readable')");
    }
    flowing |= event.equals("data");
    proceed();
  }

  private void opened() {
    try {
      content = files.read(JsValue.of(List.of(path)));
    } catch (JsError failure) {
      emitSoon("error", failure.value());
      emitSoon("close");
      return;
    }
    stream.invoke("emit", "open");
    stream.invoke("emit", "ready");
    finishStep();
  }

  private void proceed() {
    if (!busy && closing) {
      start(() -> emitSoon("close"));
    } else if (!busy && flowing) {
      start(this::deliver);
    }
  }

  /** The end is found by a read that gives nothing. */
  private void deliver() {
    int end = offset + options.get("highWaterMark").or(CHUNK_BYTES).asInt();
    JsValue chunk = content.invoke("subarray", offset, end);
    offset = end;
    if (!closing && chunk.get("length").asInt() == 0) {
      closing = true;
      emitSoon("end");
    } else if (!closing) {
      stream.invoke(
          "emit", "data", files.present(Buffers.encode(chunk, JsValue.UNDEFINED), options));
    }
    finishStep();
  }

  private void finishStep() {
    busy = false;
    proceed();
  }

  private void start(Runnable whenDone) {
    busy = true;
    loop.startFileOperation(path.asString(), null, whenDone);
  }

  private void emitSoon(Object... arguments) {
    loop.nextTick(Callee.host("emit"), () -> stream.invoke("emit", arguments));
  }
}
