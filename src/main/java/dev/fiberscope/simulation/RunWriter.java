package dev.fiberscope.simulation;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Output;
import dev.fiberscope.trace.Event;
import dev.fiberscope.trace.Visit;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Streams one run out of the worker. Another thread may flush it while the run goes on. */
final class RunWriter implements RunListener {
  private final Kryo kryo;
  private final Output out;
  private final @Nullable Event[] remembered = new Event[Wire.REMEMBERED];

  /** Saves looking at a remembered event that cannot be equal, and is no longer in the cache. */
  private final int[] hashes = new int[Wire.REMEMBERED];

  private Settings settings = Settings.NONE;
  private long maxBytes = Long.MAX_VALUE;
  private double time;
  private int step;

  RunWriter(Kryo kryo, OutputStream stream) {
    this.kryo = kryo;
    this.out = new Output(stream, 1 << 16);
    kryo.reset();
  }

  @Override
  public synchronized void began(Settings resolved) {
    settings = resolved;
    maxBytes = Limits.outputBytes(resolved);
    out.writeVarInt(Wire.BEGAN, true);
    kryo.writeObject(out, resolved);
  }

  @Override
  public synchronized void accept(Event event, double at, int cause) {
    if (out.total() > maxBytes) {
      throw Limits.output(settings);
    }
    if (at != time) {
      time = at;
      out.writeVarInt(Wire.TIME, true);
      out.writeDouble(at);
    }
    int hash = event.hashCode() * 31 + event.getClass().hashCode();
    int slot = hash & (Wire.REMEMBERED - 1);
    if (hashes[slot] == hash && event.equals(remembered[slot])) {
      out.writeVarInt(Wire.FIRST_SLOT + slot, true);
    } else {
      remembered[slot] = event;
      hashes[slot] = hash;
      out.writeVarInt(Wire.NEW_EVENT, true);
      out.writeVarInt(slot, true);
      kryo.writeClassAndObject(out, event);
    }
    out.writeVarInt(step++ - cause, true);
  }

  /** Tells of a live run's new gestures, and of how far it has come. */
  synchronized void visited(Visit news) {
    out.writeVarInt(Wire.VISITED, true);
    kryo.writeObject(out, news);
  }

  synchronized void end(@Nullable RunError error) {
    out.writeVarInt(Wire.ENDED, true);
    kryo.writeObject(out, new Wire.Ending(error));
    out.flush();
    kryo.reset();
  }

  synchronized void flush() {
    out.flush();
  }
}
