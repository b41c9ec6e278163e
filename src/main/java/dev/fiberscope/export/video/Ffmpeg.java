package dev.fiberscope.export.video;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The system's ffmpeg. No text of the user's reaches its command line, but for the path of a file
 * to read.
 */
public record Ffmpeg(Path executable) {
  private static final String LOG = "ffmpeg.log";

  /** An application that is started from the macOS Dock does not have these on its path. */
  private static final List<String> HOMEBREW = List.of("/opt/homebrew/bin", "/usr/local/bin");

  public static Optional<Ffmpeg> ofSystem() {
    return Stream.concat(
            Stream.of(requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator)),
            System.getProperty("os.name").startsWith("Mac") ? HOMEBREW.stream() : Stream.empty())
        .flatMap(folder -> Stream.of(new File(folder, "ffmpeg"), new File(folder, "ffmpeg.exe")))
        .filter(file -> file.isFile() && file.canExecute())
        .findFirst()
        .map(file -> new Ffmpeg(file.toPath().toAbsolutePath()));
  }

  /** Whether it says that it was built without x264, as some distributions' is. */
  public boolean lacksH264(Path folder) throws IOException, InterruptedException {
    run(folder, "-hide_banner -encoders");
    String encoders = output(folder);
    return encoders.contains("Encoders:") && !encoders.contains("libx264");
  }

  /** Returns its exit status. */
  int run(Path folder, String arguments) throws IOException, InterruptedException {
    Process process = start(folder, arguments);
    try {
      process.getOutputStream().close();
      return process.waitFor();
    } finally {
      end(process);
    }
  }

  /** Converts a file into a stream. Returns how many bytes that gave, or 0 if it failed. */
  long convert(String before, Path file, String after, OutputStream out)
      throws IOException, InterruptedException {
    List<String> command = commandOf(before);
    // With the protocol said, no name is taken for an option or an address.
    command.addAll(List.of("-i", "file:" + file.toAbsolutePath()));
    command.addAll(List.of((after + " pipe:1").split(" ")));
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    try {
      process.getOutputStream().close();
      long bytes = process.getInputStream().transferTo(out);
      return process.waitFor() == 0 ? bytes : 0;
    } finally {
      end(process);
    }
  }

  private List<String> commandOf(String arguments) {
    List<String> command = new ArrayList<>(List.of(executable.toString()));
    command.addAll(List.of(arguments.strip().split("\\s+")));
    return command;
  }

  Process start(Path folder, String arguments) throws IOException {
    return new ProcessBuilder(commandOf(arguments))
        .directory(folder.toFile())
        .redirectErrorStream(true)
        .redirectOutput(folder.resolve(LOG).toFile())
        .start();
  }

  /** What the last process in a folder printed. */
  static String output(Path folder) throws IOException {
    return new String(Files.readAllBytes(folder.resolve(LOG)), UTF_8);
  }

  /** Ends a process and, where it is a wrapper script, the real one. */
  static void end(Process process) {
    Stream.concat(Stream.of(process.toHandle()), process.descendants())
        .toList()
        .forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
  }
}
