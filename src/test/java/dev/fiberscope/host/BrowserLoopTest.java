package dev.fiberscope.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.host.browser.BrowserLoop;
import dev.fiberscope.host.dom.Document;
import dev.fiberscope.host.dom.Element;
import dev.fiberscope.host.dom.Listener;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Gesture;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.LoopEvent;
import dev.fiberscope.trace.LoopEvent.Painted;
import dev.fiberscope.trace.Millis;
import dev.fiberscope.trace.OutputEvent;
import dev.fiberscope.trace.StackEvent.Work;
import dev.fiberscope.trace.Trace;
import dev.fiberscope.trace.page.PageNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;

/** The browser's loop and page, with no JavaScript. */
class BrowserLoopTest {
  private static final Callee CALLBACK = Callee.user("callback", null);

  private final Trace.Builder steps = new Trace.Builder();
  private final VirtualClock clock = new VirtualClock(steps);
  private final BrowserLoop loop =
      new BrowserLoop(
          clock,
          thrown -> {
            throw thrown;
          },
          1000);
  private final Document page = loop.document();
  private final List<String> log = new ArrayList<>();

  @Test
  void inputBeatsAFrameWhichBeatsATask() {
    page.body().addListener(new Listener("click", false, false, this, _ -> note("click")));
    run(
        () -> {
          loop.setTimeout(CALLBACK, 0, () -> note("timer"));
          loop.rendering().requestAnimationFrame(CALLBACK, _ -> note("frame"));
          loop.input().add(Gesture.of(Gesture.Kind.CLICK, "body", "", 19), Assertions::fail);
          clock.work(20, Work.SIM_WORK);
        });

    assertThat(log).containsExactly("20 click", "20 frame", "20 timer");
  }

  @Test
  void aJobAtTheHorizonRunsAndALaterOneDoesNot() {
    run(
        () -> {
          loop.setTimeout(CALLBACK, 1000, () -> note("in time"));
          loop.setTimeout(CALLBACK, 1001, () -> note("too late"));
        });

    assertThat(log).containsExactly("1000 in time");
    assertThat(events(OutputEvent.Remark.class))
        .extracting(OutputEvent.Remark::topic)
        .containsExactly(OutputEvent.Topic.HORIZON);
  }

  @Test
  void aChangeThatIsUndoneBringsNoFrame() {
    run(
        () -> {
          page.body().appendChild(page.createText("gone at once"));
          page.body().lastChild().remove();
        });

    assertThat(events(Painted.class)).isEmpty();
  }

  @Test
  void aPageThatLooksTheSameIsNotPaintedAgain() {
    run(
        () -> {
          page.body().setTextContent("same");
          loop.setTimeout(
              CALLBACK, 50, () -> page.body().appendChild(page.createComment("unseen")));
        });

    assertThat(events(Painted.class))
        .extracting(paint -> paint.page() != null)
        .containsExactly(true, false);
  }

  @Test
  void typedTextIsPaintedThoughItIsNoMarkup() {
    page.body().setInnerHtml("<input id=name>");
    run(
        () ->
            loop.input().add(Gesture.of(Gesture.Kind.PRESS, "#name", "a", 100), Assertions::fail));

    assertThat(firstInBody(events(Painted.class).getLast()).attributes())
        .isEqualTo(
            Map.of(
                "id",
                "name",
                "type",
                "text",
                "value",
                "a",
                "selection-start",
                "1",
                "selection-end",
                "1"));
  }

  private static PageNode.Element firstInBody(Painted paint) {
    var body = (PageNode.Element) paint.page().root().children().getLast();
    return (PageNode.Element) body.children().getFirst();
  }

  @Test
  void aHugeListIsReversedAndPaintedInPart() {
    Element list = page.elementById("root");
    run(
        () -> {
          for (int row = 0; row < 100_000; row++) {
            list.appendChild(page.createElement("p"));
            list.lastChild().setTextContent("row " + row);
          }
          list.children().forEach(row -> list.insertBefore(row, list.firstChild()));
        });

    var shown = firstInBody(events(Painted.class).getFirst());
    var second = (PageNode.Element) shown.children().get(1);
    assertThat(shown.children()).hasSize(201).endsWith(new PageNode.Omitted(99_800));
    assertThat(second.children()).containsExactly(new PageNode.Text("row 99998"));
  }

  @Test
  void aJobStartsBecauseOfTheStepThatAddedIt() {
    run(
        () ->
            loop.setTimeout(
                CALLBACK, 5, () -> loop.queueMicrotask(Job.Kind.MICROTASK, CALLBACK, () -> {})));

    Trace trace = steps.build();
    assertThat(
            IntStream.range(0, trace.size())
                .filter(step -> trace.event(step) instanceof LoopEvent.JobStarted))
        .hasSize(3)
        .allSatisfy(
            step ->
                assertThat(((LoopEvent.JobAdded) trace.event(trace.cause(step))).job())
                    .isEqualTo(((LoopEvent.JobStarted) trace.event(step)).job()));
  }

  private void run(Runnable script) {
    loop.run("test.js", false, script);
  }

  private void note(String text) {
    log.add(Millis.brief(clock.now()) + " " + text);
  }

  private <T> List<T> events(Class<T> type) {
    Trace trace = steps.build();
    return IntStream.range(0, trace.size())
        .mapToObj(trace::event)
        .filter(type::isInstance)
        .map(type::cast)
        .toList();
  }
}
