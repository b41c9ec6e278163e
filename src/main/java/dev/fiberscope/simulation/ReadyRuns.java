package dev.fiberscope.simulation;

import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.fiberscope.trace.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Runs that this build has made in advance, so that a lesson opens before there is a worker. A run
 * depends on nothing but its program and its settings, and is found only if both are the same.
 */
public final class ReadyRuns {
  static final ReadyRuns NONE = new ReadyRuns(null);

  private final @Nullable Path folder;
  private final Map<String, Run> found = new ConcurrentHashMap<>();

  ReadyRuns(@Nullable Path folder) {
    this.folder = folder;
  }

  public static ReadyRuns ofThisBuild() {
    return new ReadyRuns(StartupCaches.resolve("runs").orElse(null));
  }

  /** Keeps a run, unless it could turn out otherwise: it may read files, or it met a limit. */
  public void keep(Run run, Settings flags) throws IOException {
    if (folder == null || run.program().folder() != null || run.problem() != null) {
      return;
    }
    String order = orderOf(run.program(), flags);
    try (var out =
        new Output(Files.newOutputStream(fileOf(Files.createDirectories(folder), order)))) {
      out.writeString(order);
      var writer = new RunWriter(Wire.newKryo(), out);
      writer.began(run.settings());
      Trace trace = run.trace();
      for (int step = 0; step < trace.size(); step++) {
        writer.accept(trace.event(step), trace.time(step), trace.cause(step));
      }
      writer.end(null);
    }
  }

  Optional<Run> find(Program program, Settings flags) {
    if (folder == null || program.folder() != null) {
      return Optional.empty();
    }
    return Optional.ofNullable(
        found.computeIfAbsent(
            orderOf(program, flags), order -> read(folder, order, new RunBuilder(program, flags))));
  }

  private static @Nullable Run read(Path folder, String order, RunBuilder run) {
    try (var in = new Input(Files.newInputStream(fileOf(folder, order)))) {
      return order.equals(in.readString()) ? new RunReader(in).read(run, _ -> {}) : null;
    } catch (IOException | KryoException missingOrCutShort) {
      return null;
    }
  }

  private static String orderOf(Program program, Settings flags) {
    return new TreeMap<>(flags.chosen()) + "\0" + program.name() + "\0" + program.text();
  }

  private static Path fileOf(Path folder, String order) {
    return folder.resolve(Integer.toHexString(order.hashCode()));
  }
}
