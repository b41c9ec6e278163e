package dev.fiberscope.simulation;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import dev.fiberscope.trace.Event;
import dev.fiberscope.trace.Visit;
import java.io.InputStream;
import java.util.Arrays;
import java.util.function.Consumer;

/** Reads the runs that a {@link RunWriter} streams, one after another. */
final class RunReader {
  private final Kryo kryo = Wire.newKryo();
  private final Input in;
  private final Event[] remembered = new Event[Wire.REMEMBERED];

  RunReader(InputStream stream) {
    this.in = new Input(stream, 1 << 16);
  }

  /** Reads up to the end of a run. It throws a {@code KryoException} if the stream ends first. */
  Run read(RunBuilder run, Consumer<Settings> onBegan) {
    try {
      double time = 0;
      for (int step = 0; ; ) {
        int tag = in.readVarInt(true);
        switch (tag) {
          case Wire.BEGAN -> {
            Settings settings = kryo.readObject(in, Settings.class);
            run.began(settings);
            onBegan.accept(settings);
          }
          case Wire.ENDED -> {
            return run.build(kryo.readObject(in, Wire.Ending.class).error());
          }
          case Wire.VISITED -> run.visited(kryo.readObject(in, Visit.class));
          case Wire.TIME -> time = in.readDouble();
          default -> run.accept(readEvent(tag), time, step++ - in.readVarInt(true));
        }
      }
    } finally {
      kryo.reset();
      Arrays.fill(remembered, null);
    }
  }

  private Event readEvent(int tag) {
    if (tag != Wire.NEW_EVENT) {
      return remembered[tag - Wire.FIRST_SLOT];
    }
    int slot = in.readVarInt(true);
    remembered[slot] = (Event) kryo.readClassAndObject(in);
    return remembered[slot];
  }
}
