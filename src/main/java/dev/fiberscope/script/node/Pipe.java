package dev.fiberscope.script.node;

import dev.fiberscope.script.engine.JsCall;
import dev.fiberscope.script.engine.JsError;
import dev.fiberscope.script.engine.JsValue;
import java.util.ArrayList;
import java.util.List;

/** Writes what one stream reads to another, and pauses the source while that has no room. */
final class Pipe {
  final NodeStream sink;
  private final NodeStream source;
  private final List<Runnable> removals = new ArrayList<>();

  Pipe(NodeStream source, NodeStream sink) {
    this.source = source;
    this.sink = sink;
  }

  void connect(boolean endsSink) {
    ReadSide reader = source.reader();
    reader.pipes.add(this);
    Runnable atEnd = endsSink ? () -> sink.object.invoke("end") : this::disconnect;
    if (reader.hasEmittedEnd) {
      source.soon(atEnd);
    } else {
      removals.add(source.listen("end", _ -> atEnd.run()));
    }
    removals.add(source.listen("data", call -> pass(call.arg(0))));
    removals.add(sink.listen("drain", _ -> drained()));
    JsValue onError = NodeStream.function(this::sinkFailed);
    sink.object.invoke("prependListener", "error", onError);
    removals.add(() -> sink.object.invoke("off", "error", onError));
    removals.add(sink.listen("close", _ -> disconnect()));
    removals.add(sink.listen("finish", _ -> disconnect()));
    sink.emit("pipe", source.object);
    if (sink.writer().needsDrain) {
      holdBack();
    } else {
      reader.resume();
    }
  }

  void disconnect() {
    if (source.reader().pipes.remove(this)) {
      if (source.reader().pipes.isEmpty()) {
        source.reader().pause();
      }
      removals.forEach(Runnable::run);
      if (sink.writer().needsDrain) {
        drained();
      }
      sink.emit("unpipe", source.object);
    }
  }

  private void pass(JsValue chunk) {
    try {
      if (!sink.object.invoke("write", chunk).isTruthy() && source.reader().pipes.contains(this)) {
        holdBack();
      }
    } catch (JsError thrown) {
      sink.destroy(thrown.value());
    }
  }

  private void holdBack() {
    source.reader().fullPipes.add(this);
    source.reader().pause();
  }

  private void drained() {
    ReadSide reader = source.reader();
    if (reader.fullPipes.remove(this) && reader.fullPipes.isEmpty() && reader.dataListeners > 0) {
      reader.resume();
    }
  }

  /** Our own listener must not swallow an error that the program does not listen for. */
  private void sinkFailed(JsCall call) {
    disconnect();
    if (sink.object.invoke("listenerCount", "error").asInt() == 0) {
      sink.emit("error", call.arg(0));
    }
  }
}
