package dev.fiberscope.story.narration;

import dev.fiberscope.story.Language;
import dev.fiberscope.story.Quote;
import dev.fiberscope.story.Words;
import dev.fiberscope.trace.LoopEvent;
import dev.fiberscope.trace.OutputEvent;
import dev.fiberscope.trace.OutputEvent.Logged;
import dev.fiberscope.trace.OutputEvent.Remark;
import dev.fiberscope.trace.OutputEvent.Topic;
import dev.fiberscope.trace.OutputEvent.Uncaught;
import dev.fiberscope.trace.PromiseEvent;
import dev.fiberscope.trace.ReactEvent;
import dev.fiberscope.trace.SchedulerEvent;
import dev.fiberscope.trace.StackEvent;
import dev.fiberscope.trace.state.Replay;
import java.util.List;

/** Says what happened at a step, and why. */
public final class Narrator {
  private Narrator() {}

  /** A few plain words, which stay the same through a stretch of bookkeeping. */
  public static String headline(Replay replay, int step, Language language) {
    return Headlines.at(replay, step, language);
  }

  /** One sentence, in which code stands between backticks. Empty if there is no such step. */
  public static String sentence(Replay replay, int step, Language language) {
    if (step < 0 || step >= replay.trace().size()) {
      return "";
    }
    var telling = new Telling(replay, step, Words.of("narration", language));
    String sentence =
        switch (replay.trace().event(step)) {
          case StackEvent event -> StackSentences.of(event, telling);
          case LoopEvent event -> LoopSentences.of(event, telling);
          case SchedulerEvent event -> SchedulerSentences.of(event, telling);
          case ReactEvent event -> ReactSentences.of(event, telling);
          case PromiseEvent event -> PromiseSentences.of(event, telling, language);
          case OutputEvent event -> output(event, telling);
        };
    return Character.toUpperCase(sentence.charAt(0)) + sentence.substring(1);
  }

  private static String output(OutputEvent event, Telling telling) {
    return switch (event) {
      case Logged logged -> telling.say("logged", logged.level(), Quote.code(logged.text(), 80));
      case Uncaught uncaught -> telling.say("uncaught", Quote.code(uncaught.text(), 80));
      case Remark(Topic topic, List<String> details) ->
          telling.say("remark", topic, details.stream().map(Narrator::detail).toArray());
    };
  }

  private static String detail(String detail) {
    return detail.matches("[\\d.]{1,16}") ? detail : Quote.code(detail, 32);
  }
}
