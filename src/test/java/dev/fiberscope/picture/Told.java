package dev.fiberscope.picture;

import dev.fiberscope.picture.draw.Theme;
import dev.fiberscope.picture.layout.Layout;
import dev.fiberscope.picture.panel.Pictures;
import dev.fiberscope.picture.view.Look;
import dev.fiberscope.picture.view.PreparedRun;
import dev.fiberscope.picture.view.Versus;
import dev.fiberscope.simulation.Run;
import dev.fiberscope.story.Card;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.LessonRuns;
import dev.fiberscope.story.Moment;
import dev.fiberscope.story.lesson.Course;
import java.util.List;
import java.util.stream.IntStream;

/** One run with the chapters that are told over it, ready to be composed. */
record Told(String name, PreparedRun prepared, List<Card> cards, Language language) {
  static List<Told> lesson(String id, Language language) {
    return Course.find(id).orElseThrow().runs().stream()
        .map(
            lessonRun -> {
              Run run = LessonRuns.of(lessonRun.spec());
              PreparedRun prepared =
                  lessonRun.versus() == null
                      ? new PreparedRun(run.trace())
                      : Versus.prepared(run, LessonRuns.of(lessonRun.versus()));
              return new Told(id, prepared, lessonRun.cards(run.trace(), language), language);
            })
        .toList();
  }

  static Told program(String name, String text) {
    return new Told(name, Pictures.prepared(text), List.of(), Language.EN);
  }

  BoardState at(Moment moment, int card, Layout.Kind kind) {
    var look =
        new Look(Theme.DARK, language, kind == Layout.Kind.STAGE ? Look.STAGE_SCALE : 1, false);
    return new BoardState(
        prepared,
        moment,
        cards,
        card,
        Layout.of(kind, List.of()),
        BoardState.Speech.FULL,
        look,
        StageEffects.NONE);
  }

  BoardState chapter(int card, Layout.Kind kind) {
    return at(Moment.at(cards.get(card).step()), card, kind);
  }

  /** Steps spread evenly over the whole run. */
  IntStream steps(int count) {
    int last = prepared.trace().size() - 1;
    return IntStream.rangeClosed(0, count).map(at -> (int) ((long) last * at / count)).distinct();
  }
}
