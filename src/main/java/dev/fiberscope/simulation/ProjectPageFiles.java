package dev.fiberscope.simulation;

import dev.fiberscope.host.css.PageFiles;
import dev.fiberscope.script.engine.Realm;
import dev.fiberscope.script.source.Code;
import dev.fiberscope.script.source.ProgramFiles;
import dev.fiberscope.trace.OutputEvent.Remark;
import dev.fiberscope.trace.OutputEvent.Topic;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Gives a page the style sheets and pictures of its project, and puts each sheet in the trace. */
final class ProjectPageFiles implements PageFiles {
  /** A font from elsewhere is not missed: text is set in the bundled ones anyway. */
  private static final Pattern MISSED = Pattern.compile("(?s)tailwindcss|(?!.*font).*//.*");

  private final ProgramFiles files;
  private final Realm realm;
  private final Set<String> leftOut = new HashSet<>();

  ProjectPageFiles(ProgramFiles files, Realm realm) {
    this.files = files;
    this.realm = realm;
  }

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
    sheet.ifPresent(realm.modules()::announce);
    if (sheet.isEmpty() && MISSED.matcher(path).matches() && leftOut.add(path)) {
      realm.recorder().record(new Remark(Topic.STYLE_LEFT_OUT, List.of(path)));
    }
    return sheet.map(code -> new Sheet(code.file(), code.text()));
  }

  @Override
  public Optional<byte[]> image(String address) {
    return files.image(address.replaceFirst("(?s)[?#].*", ""));
  }
}
