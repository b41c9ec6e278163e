package dev.fiberscope.cli;

import dev.fiberscope.story.Language;
import dev.fiberscope.story.lesson.Course;
import dev.fiberscope.story.lesson.Lesson;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** {@code fiberscope lessons}: prints the course, one lesson a line, with its id first. */
@Command(name = "lessons")
final class LessonsCommand implements Callable<Integer> {
  @Spec private CommandSpec spec = CommandSpec.create();
  @ParentCommand private Main main = new Main();

  @Override
  public Integer call() {
    Language language = main.language();
    int width = Course.ids().stream().mapToInt(String::length).max().orElseThrow();
    for (Lesson lesson :
        Stream.concat(Course.lessons().stream(), Course.find(Course.TALK).stream()).toList()) {
      spec.commandLine()
          .getOut()
          .println(
              lesson.id()
                  + " ".repeat(width - lesson.id().length() + 2)
                  + lesson.summary().in(language).replace("`", ""));
    }
    return ExitCode.OK;
  }
}
