package dev.fiberscope.simulation;

import java.nio.file.Path;
import java.util.Optional;

/**
 * The folder that {@code jpackage/train} has filled for this very build, if a launcher names it.
 */
final class StartupCaches {
  private static final String PROPERTY = "fiberscope.caches";

  private StartupCaches() {}

  static Optional<Path> resolve(String name) {
    return Optional.ofNullable(System.getProperty(PROPERTY)).map(folder -> Path.of(folder, name));
  }
}
