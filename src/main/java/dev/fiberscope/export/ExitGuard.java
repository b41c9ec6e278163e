package dev.fiberscope.export;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * While this is open, Ctrl-C or quitting interrupts the thread that opened it, and waits for that
 * thread to clean up.
 */
final class ExitGuard implements AutoCloseable {
  private static final int PATIENCE_SECONDS = 10;

  private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
  private final Thread worker = Thread.currentThread();
  private final Thread hook = new Thread(this::cancel);

  ExitGuard() {
    Runtime.getRuntime().addShutdownHook(hook);
  }

  private void cancel() {
    worker.interrupt();
    closed.completeOnTimeout(false, PATIENCE_SECONDS, TimeUnit.SECONDS).join();
  }

  @Override
  public void close() {
    closed.complete(true);
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException exiting) {
      // The hook is running, and has been let go.
    }
  }
}
