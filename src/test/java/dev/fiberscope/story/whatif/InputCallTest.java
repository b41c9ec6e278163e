package dev.fiberscope.story.whatif;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.simulation.Run;
import dev.fiberscope.simulation.Runs;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.LoopEvent.JobStarted;
import dev.fiberscope.trace.Trace;
import dev.fiberscope.trace.timeline.Span;
import dev.fiberscope.trace.timeline.Timeline;
import dev.fiberscope.trace.timeline.Track;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InputCallTest {
  private static final String PAGE = "document.body.innerHTML = '<button>b</button><input>';\n";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          sim.click('button', { at: 50 }); // why     | 0 | sim.click('button', { at: 70.5 }); // why | // why
          sim.click('button',{at:25*(1+1),})          | 0 | sim.click('button',{at: 70.5,})           | ~~
          sim.click('button');                        | 0 | sim.click('button', { at: 70.5 });        | ~~
          const at = 5; sim.click('button', { at });  | 0 | const at = 5; sim.click('button', { at: 70.5 }); | const at = 5;
          sim.type('input', '{at: )', { every: 10 }); | 2 | sim.type('input', '{at: )', { at: 50.5, every: 10 }); | ~~
          sim.move('input', {at: 1}); sim.click('button', {at: 2}); | 1 | sim.move('input', {at: 1}); sim.click('button', {at: 70.5}); | sim.move('input', {at: 1});
          sim.click('button', {\\n  at: 50,\\n});     | 0 | sim.click('button', {\\n  at: 70.5,\\n}); | ~~
          """)
  void movesAndRemovesTheCallAndNothingElse(String code, int input, String moved, String removed) {
    InputCall call = callOf(code, input).orElseThrow();
    assertThat(call.movedTo(70.5)).contains(PAGE + moved.replace("\\n", "\n") + "\n");
    assertThat(call.removed().orElseThrow().strip()).isEqualTo((PAGE + removed).strip());
  }

  @Test
  void leavesAloneWhatItCannotChangeSafely() {
    assertThat(callOf("for (const at of [1, 2]) sim.click('button', { at });", 0)).isEmpty();
    assertThat(
            callOf("if (true) sim.click('button');\\nconsole.log(1);", 0).orElseThrow().removed())
        .isEmpty();
    assertThat(
            callOf("const when = { at: 3 }; sim.click('button', when);", 0)
                .orElseThrow()
                .movedTo(9))
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "// no line end",
        "await new Promise((done) => setTimeout(done, 100));\nexport {};\n",
        "throw new Error('before the end');\n"
      })
  void anAddedInputComesAtItsTimeHoweverTheScriptEnds(String ending) {
    Run run = adding(InputScript.click("button", 50.0 / 3), "a.js", PAGE + ending);
    assertThat(
            Runs.events(run, JobStarted.class).stream()
                .map(JobStarted::job)
                .filter(job -> job.kind().isInput())
                .map(Job::due))
        .containsExactly(16.6667);
    assertThat(new Timeline(run.trace()).spans(Track.INPUTS))
        .extracting(Span::end)
        .containsExactly(16.6667);
  }

  @Test
  void whateverIsTypedStaysText() {
    String keys = "'); \\ </script><!-- `${1}` \u00a0한";
    String page =
        "<input><script>document.querySelector('input').oninput = (e) =>"
            + " console.log(e.target.value);</script>";
    assertThat(Runs.logs(adding(InputScript.type("input", keys, 5), "a.html", page)).getLast())
        .isEqualTo(keys);
  }

  @Test
  void anotherFileWithTheSameInputsFollowsTheirChanges() {
    String saved = "one();\nsim.click('a', { at: 1 });\n";
    String edited = saved + "sim.click('b', { at: 2 });\n";
    assertThat(InputScript.mirror(saved, edited, saved.replace("one", "two")))
        .isEqualTo(edited.replace("one", "two"));
    assertThat(InputScript.mirror(saved, edited, "two();\n")).isEqualTo("two();\n");
  }

  private static Run adding(String call, String name, String text) {
    Run run = Runs.run(name, InputScript.adding(call, name, text, Runs.run(name, text).trace()));
    assertThat(run.error()).isNull();
    return run;
  }

  private static Optional<InputCall> callOf(String code, int input) {
    String text = PAGE + code.replace("\\n", "\n") + "\n";
    Trace trace = Runs.run("a.js", text).trace();
    return InputCall.of(
        trace, new Timeline(trace).spans(Track.INPUTS).get(input).first(), "a.js", text);
  }
}
