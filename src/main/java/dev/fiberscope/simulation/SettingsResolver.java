package dev.fiberscope.simulation;

import dev.fiberscope.script.RunAbort;
import dev.fiberscope.script.source.Code;
import dev.fiberscope.script.source.Page;
import dev.fiberscope.script.source.ProgramFiles;
import dev.fiberscope.script.source.Usage;
import java.util.List;

/**
 * Settles what a program runs with: a flag, else its header, else its package.json or what it uses,
 * else a default.
 */
final class SettingsResolver {
  private SettingsResolver() {}

  static Settings resolve(ProgramFiles files, Settings flags) {
    Code program = files.entry();
    Settings chosen = flags.over(Header.parse(program.file(), program.javascript()));
    if (!chosen.has(Setting.REACT)) {
      chosen =
          chosen.over(
              files
                  .dependency("react")
                  .map(range -> Settings.NONE.with(Setting.REACT, nearestVersion(range)))
                  .orElse(Settings.NONE));
    }
    if (!chosen.has(Setting.BUILD) && files.mentions("StrictMode")) {
      chosen = chosen.with(Setting.BUILD, "development");
    }
    String transport = chosen.get(Setting.TRANSPORT);
    if (!chosen.has(Setting.HOST)) {
      boolean node =
          transport.equals("setImmediate")
              || (!Page.isHtml(files.outermost()) && new Usage(List.of(program)).needsNode());
      chosen = chosen.with(Setting.HOST, node ? "node" : "browser");
    }
    if (!chosen.has(Setting.TRANSPORT)) {
      return chosen.with(Setting.TRANSPORT, chosen.isNode() ? "setImmediate" : "MessageChannel");
    }
    if (transport.equals(chosen.isNode() ? "MessageChannel" : "setImmediate")) {
      throw new RunAbort("setting.transport", transport, chosen.get(Setting.HOST))
          .at(program.find("@transport"));
    }
    return chosen;
  }

  /** The simulated version that is nearest to the newest which a range allows. */
  private static String nearestVersion(String range) {
    if (range.matches(".*19\\.0\\.0-(rc|beta).*|rc|beta")) {
      return "19.0-rc";
    }
    return range.matches("(.*[^\\d.])?1[0-8](\\.[\\w.*-]*)?")
            && !range.matches(">[^<]*|.*(?<![\\d.])19\\..*")
        ? "18.3"
        : Setting.REACT.defaultValue();
  }
}
