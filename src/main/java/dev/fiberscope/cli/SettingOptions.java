package dev.fiberscope.cli;

import dev.fiberscope.simulation.Setting;
import dev.fiberscope.simulation.Settings;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.TypeConversionException;

/**
 * Gives a command a flag for each {@link Setting}. Name it as the command's {@code
 * modelTransformer}, and read the flags with {@link #given}.
 */
final class SettingOptions implements CommandLine.IModelTransformer {
  @Override
  public CommandSpec transform(CommandSpec command) {
    for (Setting setting : Setting.values()) {
      command.addOption(
          OptionSpec.builder("--" + setting.id())
              .type(String.class)
              .paramLabel(setting.choices().isEmpty() ? "N" : String.join("|", setting.choices()))
              .converters(value -> checked(setting, value))
              .build());
    }
    return command;
  }

  static Settings given(CommandSpec command) {
    Settings settings = Settings.NONE;
    for (Setting setting : Setting.values()) {
      String value = command.findOption(setting.id()).getValue();
      if (value != null) {
        settings = settings.with(setting, value);
      }
    }
    return settings;
  }

  private static String checked(Setting setting, String value) {
    if (!setting.accepts(value)) {
      throw new TypeConversionException("expected " + setting.range());
    }
    return value;
  }
}
