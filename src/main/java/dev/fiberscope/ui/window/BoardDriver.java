package dev.fiberscope.ui.window;

import dev.fiberscope.picture.BoardState;
import dev.fiberscope.picture.StageEffects;
import dev.fiberscope.picture.draw.Target;
import dev.fiberscope.picture.layout.Layout;
import dev.fiberscope.picture.view.Look;
import dev.fiberscope.picture.view.PreparedRun;
import dev.fiberscope.picture.view.ViewState;
import dev.fiberscope.story.Card;
import dev.fiberscope.story.Moment;
import dev.fiberscope.story.Panel;
import dev.fiberscope.story.Words;
import dev.fiberscope.story.lesson.Chapter;
import dev.fiberscope.trace.Place;
import dev.fiberscope.trace.state.StackState;
import dev.fiberscope.ui.board.Board;
import dev.fiberscope.ui.document.Document;
import dev.fiberscope.ui.editor.ProjectEditor;
import dev.fiberscope.ui.playback.Playback;
import dev.fiberscope.ui.session.LiveUse;
import dev.fiberscope.ui.session.Session;
import dev.fiberscope.ui.settings.Appearance;
import dev.fiberscope.ui.settings.Phrase;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.input.MouseEvent;

/**
 * Binds the board and the editor in it to the session. It draws only when something has changed.
 */
final class BoardDriver {
  /** After a hitch, playback carries on from where it was rather than leaping ahead. */
  private static final double LONGEST_FRAME_SECONDS = 0.1;

  private final Session session;
  private final Board board;
  private final ProjectEditor editor;
  private final ObjectProperty<StageEffects> effects =
      new SimpleObjectProperty<>(StageEffects.NONE);
  private final AnimationTimer frames =
      new AnimationTimer() {
        @Override
        public void handle(long now) {
          frame(now);
        }
      };
  private long lastFrame;
  private boolean outOfDate;
  private boolean rolled;

  BoardDriver(Session session) {
    this.session = session;
    Playback playback = session.playback();
    Document document = session.document();
    editor = new ProjectEditor(session);
    // A chapter must not take the editor away from someone who is typing in it.
    document.text().subscribe((_, _) -> keepEditorWhileTyping());
    document.imports().texts().subscribe((_, _) -> keepEditorWhileTyping());

    board = new Board(editor);
    board.setId("board");
    board.setMinSize(0, 0);
    board.setPrefSize(0, 0);
    board.gestures().setGutters(session.panels().gutters());
    board.gestures().setOnSeek(playback::seek);
    board.gestures().setOnTarget(this::clicked);
    board.addEventFilter(
        MouseEvent.MOUSE_PRESSED,
        press -> {
          if (!editor.isVisible()
              || !editor.getBoundsInParent().contains(press.getX(), press.getY())) {
            board.requestFocus();
          }
        });

    Appearance appearance = session.appearance();
    session
        .run()
        .loaded()
        .subscribe(
            (_, _) -> board.viewStateProperty().set(board.viewStateProperty().get().forNewRun()));
    session.live().phase().subscribe((_, _) -> board.gestures().resetZoom());
    session.openings().subscribe((_, _) -> board.viewStateProperty().set(ViewState.NONE));
    Stream.of(
            session.run().loaded(),
            appearance.textScale(),
            effects,
            playback.playing(),
            playback.moment(),
            playback.moving(),
            playback.card(),
            playback.pacing(),
            session.walk().chapter(),
            board.layoutBoundsProperty(),
            session.run().error(),
            session.panels().layout(),
            session.run().stale(),
            session.live().phase(),
            appearance.theme(),
            appearance.language(),
            appearance.reducedMotion())
        .forEach(cause -> cause.addListener((_, _, _) -> drawSoon()));
    drawSoon();
  }

  Board board() {
    return board;
  }

  ProjectEditor editor() {
    return editor;
  }

  ObjectProperty<StageEffects> effects() {
    return effects;
  }

  /** Shows the editor and puts the keyboard in it. */
  void edit() {
    session.panels().keep(Panel.PROGRAM);
    draw();
    editor.beginTyping();
  }

  void stop() {
    frames.stop();
  }

  private void keepEditorWhileTyping() {
    if (editor.isTyping()) {
      session.panels().keep(Panel.PROGRAM);
    }
  }

  private void clicked(Target target) {
    switch (target) {
      case Target.Maximise(Panel panel) -> session.panels().toggleMaximised(panel);
      case Target.Tab(Panel panel) -> session.panels().toggle(panel);
      case Target.Choice(int choice) -> session.walk().answer(choice);
      default -> {}
    }
    session.point(target);
  }

  private void drawSoon() {
    outOfDate = true;
    frames.start();
  }

  private void frame(long now) {
    Playback playback = session.playback();
    if (lastFrame != 0) {
      playback.advance(Math.min(LONGEST_FRAME_SECONDS, (now - lastFrame) / 1e9));
    }
    lastFrame = now;
    try {
      // With no new steps a live run only rolls its timeline, and every other frame is enough.
      rolled = !rolled;
      if (outOfDate || (session.live().isOn() && (rolled || session.live().hasNewSteps()))) {
        draw();
      }
    } finally {
      if (!playback.moving().getValue() && !session.live().isOn()) {
        frames.stop();
        lastFrame = 0;
      }
    }
  }

  private void draw() {
    outOfDate = false;
    Layout layout = session.panels().layout().getValue();
    Look usual = session.appearance().look();
    Look look =
        layout.isStage()
            ? new Look(
                usual.theme(),
                usual.language(),
                Look.STAGE_SCALE * Math.max(1, usual.textScale()),
                usual.reducedMotion())
            : usual;
    if (session.live().isOn()) {
      drawLive(layout, look);
      return;
    }
    PreparedRun prepared = session.run().loaded().getValue().prepared();
    Playback playback = session.playback();
    Moment moment = playback.moment().getValue();
    List<Card> cards = playback.pacing().getValue().cards();
    int card = playback.card().getValue();
    Chapter awaited = session.walk().chapter().getValue();
    if (!playback.hasRun() && awaited != null) {
      // The chapter's panels are laid out before its run arrives, so that they do not move then.
      cards = List.of(awaited.awaited(look.language()));
      card = 0;
    }
    if (!playback.hasRun() || session.run().stale().getValue()) {
      editor.markRunning(null);
    } else {
      markRunning(prepared, moment.step());
    }
    board.show(
        new BoardState(prepared, moment, cards, card, layout, speech(), look, effects.get()));
    board
        .picture()
        .ifPresent(picture -> session.panels().setShown(List.copyOf(picture.panels().keySet())));
  }

  /** The newest step, over a timeline that rolls on. */
  private void drawLive(Layout layout, Look look) {
    PreparedRun prepared = session.live().grow();
    int step = prepared.trace().size() - 1;
    String key = "live." + Words.keyOf(session.live().phase().getValue());
    var words =
        new Card(
            step,
            Phrase.of("live.headline").in(look.language()),
            Phrase.of(key).in(look.language()),
            List.of());
    double from = Math.max(0, prepared.duration() - LiveUse.RECENT);
    board
        .viewStateProperty()
        .set(
            board
                .viewStateProperty()
                .get()
                .restingAt(null)
                .zoomTo(new Target.Plot(from, from + 1.03 * LiveUse.RECENT)));
    editor.markRunning(null);
    board.show(
        new BoardState(
            prepared,
            Moment.at(step),
            List.of(words),
            0,
            layout,
            step < 0 ? BoardState.Speech.WAITING : BoardState.Speech.FULL,
            look,
            effects.get()));
  }

  private BoardState.Speech speech() {
    Playback playback = session.playback();
    if (!playback.hasRun()) {
      return session.run().error().getValue() == null
          ? BoardState.Speech.WAITING
          : BoardState.Speech.FULL;
    }
    boolean passing =
        playback.playing().getValue()
            && !playback.pacing().getValue().beatAt(playback.seconds().getValue()).told();
    return passing ? BoardState.Speech.HEADLINE : BoardState.Speech.FULL;
  }

  /** Between tasks the editor stays in the file that ran last, as the panel's title does. */
  private void markRunning(PreparedRun prepared, int step) {
    StackState stack = prepared.replay().at(step).stack();
    Optional<Place> running = stack.topUserFrame().map(StackState.Frame::line);
    Place last = running.orElse(stack.lastLine());
    int line = running.map(Place::line).orElse(0);
    editor.markRunning(last == null ? null : new Place(last.file(), line));
  }
}
