package dev.fiberscope.cli;

import dev.fiberscope.ui.present.Presenter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** Opens lessons or programs as one talk, on the full screen. */
@Command(name = "present", modelTransformer = SettingOptions.class)
final class PresentCommand implements Callable<Integer> {
  @Spec private CommandSpec spec = CommandSpec.create();
  @ParentCommand private Main main = new Main();

  @Parameters(arity = "1..*", paramLabel = "FILE|ID", descriptionKey = "present.names")
  private List<String> names = new ArrayList<>();

  @Override
  public Integer call() {
    return main.openWindow(names, SettingOptions.given(spec), List.of(Presenter::startWhenShown));
  }
}
