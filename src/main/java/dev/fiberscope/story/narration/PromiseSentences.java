package dev.fiberscope.story.narration;

import dev.fiberscope.story.Language;
import dev.fiberscope.story.Quote;
import dev.fiberscope.story.Words;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.PromiseEvent;
import dev.fiberscope.trace.PromiseEvent.Adopted;
import dev.fiberscope.trace.PromiseEvent.Made;
import dev.fiberscope.trace.PromiseEvent.Role;
import dev.fiberscope.trace.PromiseEvent.Settled;
import dev.fiberscope.trace.PromiseEvent.Subscribed;
import dev.fiberscope.trace.state.Promises;

/** Tells of promises. */
final class PromiseSentences {
  private static final int QUOTED = 36;

  private PromiseSentences() {}

  static String headline(PromiseEvent event, Language language) {
    String key =
        switch (event) {
          case Made _ -> "made";
          case Subscribed subscribed -> subscribed.role() == Role.AWAIT ? "awaited" : "subscribed";
          case Adopted _ -> "adopted";
          case Settled settled -> settled.rejected() ? "rejected" : "fulfilled";
        };
    return Words.of("promises", language).get("headline." + key);
  }

  static String of(PromiseEvent event, Telling telling, Language language) {
    Words words = Words.of("promises", language);
    Promises promises = telling.replay().index().promises();
    int id = event.promise();
    Promises.Life life = promises.get(id);
    return switch (event) {
      case Made made -> words.get("made", id, Quote.code(made.maker(), QUOTED));
      case Adopted(_, int other) ->
          words.get(other == PromiseEvent.NONE ? "adopted.thenable" : "adopted", id, other);
      case Subscribed(_, Role role, Callee callback, int target) -> {
        String name =
            role == Role.COMBINE
                ? Quote.code(promises.codeOf(target), QUOTED)
                : telling.function(callback);
        String key = role.chains() && target == PromiseEvent.NONE ? "other" : Words.keyOf(role);
        String when = life.settledAt() < telling.step() ? "settled" : "pending";
        yield words.get("subscribed." + key, id, name, target)
            + " "
            + words.get("subscribed." + when, id);
      }
      case Settled(_, boolean rejected, String value) -> {
        int waiting = life.reactionsAt(telling.step()).size();
        yield words.get(rejected ? "rejected" : "fulfilled", id, Quote.code(value, QUOTED))
            + " "
            + words.get("reactions." + Math.min(waiting, 2), waiting);
      }
    };
  }
}
