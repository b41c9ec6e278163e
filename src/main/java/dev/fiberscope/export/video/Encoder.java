package dev.fiberscope.export.video;

import java.io.Closeable;
import java.io.IOException;

/** Writes frames, one after another. Closing one that has not finished abandons its file. */
public interface Encoder extends Closeable {
  void add(Raster frame) throws IOException, InterruptedException;

  default void finish() throws IOException, InterruptedException {}

  @Override
  default void close() throws IOException {}
}
