package dev.fiberscope.script.engine;

import static dev.fiberscope.simulation.Runs.events;
import static dev.fiberscope.simulation.Runs.logs;
import static dev.fiberscope.simulation.Runs.run;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.simulation.Run;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Event;
import dev.fiberscope.trace.Inspected;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.LoopEvent.JobAdded;
import dev.fiberscope.trace.OutputEvent.Logged;
import dev.fiberscope.trace.OutputEvent.Uncaught;
import dev.fiberscope.trace.Place;
import dev.fiberscope.trace.StackEvent.Entered;
import dev.fiberscope.trace.StackEvent.Left;
import dev.fiberscope.trace.StackEvent.LoopFolded;
import dev.fiberscope.trace.StackEvent.Statement;
import dev.fiberscope.trace.StackEvent.Variables;
import dev.fiberscope.trace.Trace;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;

class SteppingTest {
  @Test
  void aFunctionLeavesTheStackAtAwaitAndComesBack() {
    Run run =
        run(
            "a.js",
            """
            async function load() {
              await null;
              return 1;
            }
            load();
            """);

    assertThat(story(run)).isEqualTo("+a.js 5 +load 2 -AWAIT -RETURN +load(resumed) 2 3 -RETURN");
  }

  @Test
  void aGeneratorYieldsAndAThrowUnwinds() {
    Run run =
        run(
            "a.js",
            """
            function* count() {
              yield 1;
              throw 2;
            }
            [...count()];
            """);

    assertThat(story(run)).isEqualTo("+a.js 5 +count 2 -YIELD +count(resumed) 2 3 -THROW -THROW");
  }

  @Test
  void theTopLevelOfAModuleIsOneFrameThatCanAwait() {
    assertThat(story(run("a.js", "let a = 1;\nawait a;\na++;")))
        .isEqualTo("+a.js 1 2 -AWAIT +a.js(resumed) 2 3 -RETURN");
  }

  @Test
  void theTopLevelOfAnyFileGoesByItsNameAndShowsOnlyItsOwnVariables() {
    for (String start : List.of("export {};", "// @host node", "")) {
      Run run = run("a.js", start + "\nconst a = 1;\na;");

      assertThat(story(run)).isEqualTo("+a.js 2 3 -RETURN");
      assertThat(events(run, Variables.class).getLast().variables())
          .map(Inspected.Named::name)
          .containsExactly("a");
    }
  }

  @Test
  void linesAreThoseOfTheTypeScriptThatWasWritten() {
    Run run =
        run(
            "a.ts",
            """
            interface Point {
              x: number;
            }

            // The transpiler drops all of the above.
            function fail(point: Point): never {

              throw new Error('at ' + point.x);
            }
            fail({ x: 1 });
            """);

    assertThat(story(run)).isEqualTo("+a.ts 10 +fail 8 -THROW -THROW");
    assertThat(events(run, Uncaught.class))
        .containsExactly(new Uncaught("Error: at 1", new Place("a.ts", 8)));
  }

  @Test
  void promiseJobsAreToldApartAndNamed() {
    Run run =
        run(
            "a.js",
            """
            Promise.resolve().then(function first() {});
            (async function second() { await 0; })();
            Promise.resolve({ then: function third() {} });
            """);

    assertThat(events(run, JobAdded.class).stream().map(JobAdded::job).skip(1))
        .map(job -> job.kind() + " " + job.callback().name())
        .containsExactly(
            Job.Kind.PROMISE_REACTION + " first",
            Job.Kind.AWAIT_RESUME + " second",
            Job.Kind.THENABLE + " third");
  }

  @Test
  void aBusyLoopIsFoldedAndEveryStatementIsStillCounted() {
    Run run = run("a.js", "let sum = 0;\nfor (let i = 0; i < 1e7; i++) sum += i;");

    long folded = events(run, LoopFolded.class).stream().mapToLong(LoopFolded::statements).sum();
    assertThat(run.trace().size()).isLessThan(100);
    assertThat(folded + events(run, Statement.class).size()).isEqualTo(3 + 30_000_000);
  }

  @Test
  void aLogFromInsideAFoldedLoopHasItsRealStackAndLine() {
    Run run =
        run(
            "a.js",
            """
            function check(i) {
              if (i === 500)
                console.log('found');
            }
            for (let i = 0; i < 1000; i++) check(i);
            """);

    assertThat(story(run)).contains("… 5 +check 3 log -RETURN", "… -RETURN");
    assertThat(events(run, Entered.class)).hasSameSizeAs(events(run, Left.class));
  }

  @Test
  void deepeningRecursionIsShownInFull() {
    Run run = run("a.js", "const down = (n) => n && down(n - 1);\ndown(40);");

    assertThat(events(run, Entered.class))
        .filteredOn(e -> e.callee().name().equals("down"))
        .hasSize(41);
  }

  @Test
  void variablesAreRecordedWhereTheyChange() {
    Run run =
        run(
            "a.js",
            """
            (function (list) {
              let count = 1;
              Math.abs(count);
              list.push(count);
              { const inner = () => count++; inner(); }
            })([]);
            """);

    assertThat(events(run, Variables.class))
        .map(
            event ->
                event.variables().stream()
                    .map(named -> named.name() + "=" + named.value().preview())
                    .sorted()
                    .collect(joining(" ")))
        .containsExactly(
            "list=[]",
            "count=1 list=[]",
            "count=1 list=[1]",
            "count=1 inner=ƒ inner() list=[1]",
            "count=1",
            "count=2",
            "count=2 list=[1]");
  }

  @Test
  void aFunctionShowsTheVariablesThatItClosesOver() {
    for (String start : List.of("export {};", "// @host node", "")) {
      Run run =
          run(
              "a.js",
              start
                  + "\n"
                  + "const a = 1, unused = 0;\n"
                  + "var b = 2;\n"
                  + "setTimeout(((c) => () => a + b + c)(3));");

      assertThat(events(run, Variables.class).getLast().variables())
          .map(named -> named.name() + "=" + named.value().preview())
          .containsExactlyInAnyOrder("a=1", "b=2", "c=3");
    }
  }

  @Test
  void watchingVariablesRunsNoGetterAndNoTrap() {
    assertThat(
            logs(
                """
                let touched = 0;
                const object = { get value() { touched++; }, get [Symbol.toStringTag]() { touched++; } };
                const proxy = new Proxy({}, new Proxy({}, { get() { touched++; } }));
                const child = Object.create(proxy);
                console.log(touched);
                """))
        .containsExactly("0");
  }

  @Test
  void aLogIsCausedByItsStatementAndEveryCauseComesEarlier() {
    Trace trace = run("a.js", "\nPromise.resolve().then(() =>\n console.log(1));").trace();

    List<Integer> lines = new ArrayList<>();
    int log = events(trace).stream().map(Object::getClass).toList().indexOf(Logged.class);
    for (int step = log; step != Trace.NO_CAUSE; step = trace.cause(step)) {
      assertThat(trace.cause(step)).isLessThan(step);
      if (trace.event(step) instanceof Statement(Place place)) {
        lines.add(place.line());
      }
    }
    assertThat(lines).containsExactly(3, 2);
  }

  /** The user's frames and lines, with {@code …} for a fold. */
  private static String story(Run run) {
    List<String> words = new ArrayList<>();
    Deque<Boolean> isUser = new ArrayDeque<>();
    for (Event event : events(run.trace())) {
      switch (event) {
        case Entered(Callee callee, boolean resumed) -> {
          isUser.push(callee.origin() == Callee.Origin.USER);
          if (isUser.peek()) {
            words.add("+" + callee.name() + (resumed ? "(resumed)" : ""));
          }
        }
        case Left left -> {
          if (isUser.pop()) {
            words.add("-" + left.exit());
          }
        }
        case Statement statement -> words.add("" + statement.place().line());
        case LoopFolded _ -> words.add("…");
        case Logged _ -> words.add("log");
        default -> {}
      }
    }
    return String.join(" ", words);
  }
}
