package dev.fiberscope.fidelity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.picture.view.PreparedRun;
import dev.fiberscope.reconciler.version.ReactVersion;
import dev.fiberscope.simulation.Program;
import dev.fiberscope.simulation.Run;
import dev.fiberscope.simulation.Runs;
import dev.fiberscope.simulation.Setting;
import dev.fiberscope.simulation.Settings;
import dev.fiberscope.simulation.Simulation;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.LessonRuns;
import dev.fiberscope.story.lesson.Course;
import dev.fiberscope.story.whatif.InputScript;
import dev.fiberscope.story.why.CauseChain;
import dev.fiberscope.trace.Event;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.LoopEvent.Finished;
import dev.fiberscope.trace.LoopEvent.JobStarted;
import dev.fiberscope.trace.OutputEvent.Logged;
import dev.fiberscope.trace.OutputEvent.Uncaught;
import dev.fiberscope.trace.Place;
import dev.fiberscope.trace.ReactEvent.Committed;
import dev.fiberscope.trace.ReactEvent.ComponentCalled;
import dev.fiberscope.trace.ReactEvent.RenderDiscarded;
import dev.fiberscope.trace.SchedulerEvent.TaskScheduled;
import dev.fiberscope.trace.SchedulerEvent.TaskStarted;
import dev.fiberscope.trace.StackEvent.Entered;
import dev.fiberscope.trace.StackEvent.FileLoaded;
import dev.fiberscope.trace.StackEvent.Left;
import dev.fiberscope.trace.StackEvent.Statement;
import dev.fiberscope.trace.StackEvent.Variables;
import dev.fiberscope.trace.Trace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What Why and What if rely on, checked on generated programs and on the course. */
class ExperimentPropertiesTest {
  private static final int SEEDS = 9;

  /** With a phone's CPU every statement counts, so an input that cost time would show. */
  private static final Settings SETTINGS = Runs.PATIENT.with(Setting.CPU, "phone");

  private static final Map<String, Run> RUNS = new HashMap<>();

  static Stream<Named<Run>> browserRuns() {
    return IntStream.rangeClosed(1, SEEDS)
        .boxed()
        .flatMap(
            seed -> {
              ReactVersion version = ReactVersion.ALL.get(seed % ReactVersion.ALL.size());
              return Stream.of(
                  run(
                      "react-" + seed + ".jsx",
                      ReactPrograms.generate(seed, version, false),
                      SETTINGS.with(Setting.REACT, version.id())),
                  run("browser-" + seed + ".js", BrowserTangles.generate(seed), SETTINGS));
            });
  }

  static Stream<Named<Run>> allRuns() {
    Stream<Named<Run>> node =
        IntStream.rangeClosed(1, SEEDS)
            .mapToObj(
                seed ->
                    run(
                        "node-" + seed + ".js",
                        NodeTangles.generate(seed),
                        SETTINGS.with(Setting.HOST, "node")));
    Stream<Named<Run>> course =
        Course.lessons().stream()
            .map(lesson -> Named.of(lesson.id(), LessonRuns.of(lesson.spec())));
    return Stream.of(browserRuns(), node, course).flatMap(runs -> runs);
  }

  @ParameterizedTest
  @MethodSource("browserRuns")
  void addingAnInputChangesNothingBeforeItsTime(Run run) {
    Trace trace = run.trace();
    Program program = run.program();
    var random = new Random(program.text().hashCode());
    double time =
        trace.time(random.nextInt(trace.size() / 2, trace.size()))
            + (random.nextBoolean() ? 0 : 0.3);
    String call = InputScript.click("body", time);
    String text = InputScript.adding(call, program.name(), program.text(), trace);
    Trace changed = Simulation.run(program.withText(text), run.settings()).trace();
    int line = text.lines().toList().indexOf(call) + 1;
    assertThat(stepsBefore(time, changed, line)).isEqualTo(stepsBefore(time, trace, -1));
    assertThat(Runs.events(changed))
        .anyMatch(
            event ->
                event instanceof JobStarted(Job job)
                    && job.kind() == Job.Kind.CLICK
                    && Math.abs(job.due() - time) < 0.001);
  }

  @ParameterizedTest
  @MethodSource("allRuns")
  void everyCauseChainEndsAtALineOrAnInput(Run run) {
    var prepared = new PreparedRun(run.trace());
    Trace trace = prepared.trace();
    for (int step = 0; step < Math.min(20_000, trace.size()); step++) {
      if (canBeSelected(trace.event(step))) {
        List<Integer> chain = CauseChain.of(trace, step);
        Event origin = trace.event(chain.getLast());
        assertThat(CauseChain.isInput(origin) || CauseChain.lineOf(origin) != null)
            .as(() -> "the end of " + chain.stream().map(trace::event).toList())
            .isTrue();
        assertThat(chain).isSortedAccordingTo(Comparator.reverseOrder());
      }
      if (step % 61 == 0) {
        assertThat(prepared.explain(step, step % 2 == 0 ? Language.EN : Language.KO).links())
            .noneMatch(link -> link.text().isBlank());
      }
    }
  }

  private static boolean canBeSelected(Event event) {
    return switch (event) {
      case TaskScheduled _,
          TaskStarted _,
          ComponentCalled _,
          Committed _,
          RenderDiscarded _,
          Logged _,
          Uncaught _ ->
          true;
      case JobStarted(Job job) -> job.kind() != Job.Kind.SCRIPT;
      default -> false;
    };
  }

  /** Each step with its time, leaving out the program's text and what the added line does. */
  private static List<Map.Entry<Double, Event>> stepsBefore(
      double time, Trace trace, int addedLine) {
    List<Map.Entry<Double, Event>> steps = new ArrayList<>();
    Set<Integer> added = new HashSet<>();
    for (int step = 0; step < trace.firstStepFrom(time); step++) {
      Event event = trace.event(step);
      if ((event instanceof Statement(Place place) && place.line() == addedLine)
          || added.contains(trace.cause(step))) {
        if (!(event instanceof Left) || trace.event(trace.cause(step)) instanceof Entered) {
          added.add(step);
          continue;
        }
      }
      if (!(event instanceof FileLoaded
          || event instanceof Variables
          || event instanceof Finished)) {
        steps.add(Map.entry(trace.time(step), event));
      }
    }
    return steps;
  }

  private static Named<Run> run(String name, String text, Settings settings) {
    return Named.of(
        name, RUNS.computeIfAbsent(name, _ -> Simulation.run(Program.of(name, text), settings)));
  }
}
