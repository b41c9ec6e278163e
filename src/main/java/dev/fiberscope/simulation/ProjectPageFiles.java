package dev.fiberscope.simulation;

import dev.fiberscope.host.css.PageFiles;
import dev.fiberscope.script.source.Code;
import dev.fiberscope.script.source.ProgramFiles;
import java.util.Optional;
import java.util.function.Consumer;

/** Gives a page the style sheets and pictures of its project, and puts each sheet in the trace. */
record ProjectPageFiles(ProgramFiles files, Consumer<Code> announce) implements PageFiles {
  /**
   * As under a bundler, a name with no dot before it is a file beside the importer, or a package's.
   */
  @Override
  public Optional<Sheet> styleSheet(String address, String importer) {
    String from = importer.isEmpty() ? files.outermost().file() : importer;
    String path = address.replaceFirst("(?s)[?#].*", "");
    Optional<Code> sheet =
        path.isEmpty() || path.contains(":")
            ? Optional.empty()
            : ProgramFiles.isPath(path)
                ? files.styleSheet(path, from)
                : files
                    .styleSheet("./" + path, from)
                    .or(() -> files.styleSheet(path.replaceFirst("^~", ""), from));
    sheet.ifPresent(announce);
    return sheet.map(code -> new Sheet(code.file(), code.text()));
  }

  @Override
  public Optional<byte[]> image(String address) {
    return files.image(address.replaceFirst("(?s)[?#].*", ""));
  }
}
