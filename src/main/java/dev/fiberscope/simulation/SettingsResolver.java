package dev.fiberscope.simulation;

import dev.fiberscope.script.RunAbort;
import dev.fiberscope.script.source.Code;
import dev.fiberscope.script.source.Page;
import dev.fiberscope.script.source.Usage;
import java.util.List;

/** Settles what a program runs with: a flag, else its header, else what it uses, else a default. */
final class SettingsResolver {
  private SettingsResolver() {}

  static Settings resolve(Code program, Settings flags) {
    Settings chosen = flags.over(Header.parse(program.file(), program.javascript()));
    String transport = chosen.get(Setting.TRANSPORT);
    if (!chosen.has(Setting.HOST)) {
      boolean node =
          transport.equals("setImmediate")
              || (!Page.isHtml(program) && new Usage(List.of(program)).needsNode());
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
}
