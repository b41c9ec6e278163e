package dev.fiberscope.ui.window;

import dev.fiberscope.simulation.Setting;
import dev.fiberscope.story.Words;
import dev.fiberscope.story.pace.StepUnit;
import dev.fiberscope.ui.command.Controls;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Where the pointer finds each command. */
final class Menus {
  /** The entries of each menu, by id: commands, submenus and lines between groups. */
  static final Map<String, List<String>> LAYOUTS =
      Map.ofEntries(
          menu(
              "file",
              "new open open-folder recent - save save-as revert - editing playing course"
                  + " experiments - palette help quit"),
          menu(
              "editing",
              "edit undo redo - find go-to-line go-to-error go-to-bracket - comment indent"
                  + " outdent complete - next-file previous-file"),
          menu(
              "playing",
              "play step step-back start end - stepping stepping-back - faster slower every-step"
                  + " pace - stop"),
          Map.entry("stepping", steps("step-")),
          Map.entry("stepping-back", steps("step-back-")),
          menu(
              "course",
              "lessons next-lesson previous-lesson - chapters next-chapter previous-chapter -"
                  + " overview - add-chapter edit-talk record record-chapter - example-talk"),
          menu(
              "experiments",
              "live live.save live.forget - why why.next why.previous select deselect - what-if"
                  + " what-if.earlier what-if.later what-if.delete - compare"),
          Map.entry(
              "run",
              Stream.concat(
                      RunCommands.SETTINGS.keySet().stream().map(Setting::id),
                      Stream.of(Controls.SEPARATOR, "own-settings"))
                  .toList()),
          menu(
              "board",
              "clicker-next clicker-back play live why what-if blank spotlight zoom-panel projector"
                  + " show-keys speaker reset-timer palette stop-presenting"),
          menu("inputs", "live.save live.forget"),
          menu(
              "breakpoints",
              "next-breakpoint previous-breakpoint - line-breakpoint event-breakpoints"
                  + " clear-breakpoints"),
          menu(
              "view",
              "panels maximise reset-panels - zoom-in zoom-out zoom-reset - theme language"
                  + " text-size reduced-motion"));

  private Menus() {}

  private static Map.Entry<String, List<String>> menu(String id, String entries) {
    return Map.entry(id, List.of(entries.split(" ", -1)));
  }

  private static List<String> steps(String prefix) {
    return Stream.of(StepUnit.values()).map(unit -> prefix + Words.keyOf(unit)).toList();
  }
}
