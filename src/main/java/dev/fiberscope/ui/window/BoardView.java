package dev.fiberscope.ui.window;

import dev.fiberscope.story.Card;
import dev.fiberscope.story.Moment;
import dev.fiberscope.story.Panel;
import dev.fiberscope.trace.Place;
import dev.fiberscope.trace.state.StackState;
import dev.fiberscope.ui.board.Board;
import dev.fiberscope.ui.board.BoardState;
import dev.fiberscope.ui.board.Caption;
import dev.fiberscope.ui.document.Document;
import dev.fiberscope.ui.draw.Target;
import dev.fiberscope.ui.editor.ProjectEditor;
import dev.fiberscope.ui.panel.Look;
import dev.fiberscope.ui.panel.PreparedRun;
import dev.fiberscope.ui.panel.ViewState;
import dev.fiberscope.ui.playback.Playback;
import dev.fiberscope.ui.session.Session;
import dev.fiberscope.ui.settings.Appearance;
import dev.fiberscope.ui.settings.Phrase;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/**
 * Binds the board and the editor in it to the session. It draws only when something has changed.
 */
final class BoardView {
  /** After a hitch, playback carries on from where it was rather than leaping ahead. */
  private static final double LONGEST_FRAME_SECONDS = 0.1;

  private final Session session;
  private final Board board = new Board();
  private final ProjectEditor editor;
  private final BooleanProperty onStage = new SimpleBooleanProperty();
  private final AnimationTimer frames =
      new AnimationTimer() {
        @Override
        public void handle(long now) {
          frame(now);
        }
      };
  private long lastFrame;
  private boolean outOfDate;
  private boolean refit;

  BoardView(Session session) {
    this.session = session;
    Playback playback = session.playback();
    Document document = session.document();
    editor = new ProjectEditor(session);
    // A chapter must not take the editor away from someone who is typing in it.
    document.text().subscribe((_, _) -> keepEditorWhileTyping());
    document.imports().texts().subscribe((_, _) -> keepEditorWhileTyping());

    board.setId("board");
    board.setMinSize(0, 0);
    board.setPrefSize(0, 0);
    board.setEditor(editor);
    ObjectProperty<Map<String, Double>> gutters = session.preferences().numbers("gutters");
    board.shiftsProperty().set(gutters.get());
    board.shiftsProperty().subscribe((_, shifts) -> gutters.set(shifts));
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
    session.openings().subscribe((_, _) -> board.viewStateProperty().set(ViewState.NONE));
    Stream.of(
            session.run().loaded(),
            board.widthProperty(),
            board.heightProperty(),
            appearance.textScale(),
            onStage)
        .forEach(cause -> cause.addListener((_, _, _) -> refitSoon()));
    Stream.of(
            playback.moment(),
            playback.moving(),
            playback.card(),
            playback.pacing(),
            session.run().error(),
            session.panels().shown(),
            session.run().stale(),
            appearance.theme(),
            appearance.language(),
            appearance.reducedMotion())
        .forEach(cause -> cause.addListener((_, _, _) -> drawSoon()));
    refitSoon();
  }

  Board board() {
    return board;
  }

  ProjectEditor editor() {
    return editor;
  }

  /** Whether the text is to be read from the back row. */
  BooleanProperty onStage() {
    return onStage;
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
    if (target instanceof Target.Maximise(Panel panel)) {
      session.panels().toggleMaximised(panel);
    }
    session.point(target);
  }

  private void refitSoon() {
    refit = true;
    drawSoon();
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
      if (outOfDate) {
        draw();
      }
    } finally {
      if (!playback.moving().getValue()) {
        frames.stop();
        lastFrame = 0;
      }
    }
  }

  private void draw() {
    Look usual = session.appearance().look();
    var look =
        new Look(
            usual.theme(),
            usual.language(),
            onStage.get() ? Look.STAGE_SCALE * Math.max(1, usual.textScale()) : usual.textScale(),
            usual.reducedMotion());
    PreparedRun prepared = session.run().loaded().getValue().prepared();
    boolean blank = prepared.trace().size() == 0;
    boolean flawed = session.run().error().getValue() != null;
    if (blank && flawed) {
      session.panels().setFitting(_ -> Set.of(Panel.PROGRAM));
    } else if (refit && !blank && board.getWidth() > 0) {
      refit = false;
      double width = board.getWidth();
      double height = board.getHeight();
      session
          .panels()
          .setFitting(wanted -> Board.fittingPanels(prepared, wanted, width, height, look));
    }
    outOfDate = false;
    Moment moment = session.playback().moment().getValue();
    if (blank || session.run().stale().getValue()) {
      editor.markRunning(null);
    } else {
      markRunning(prepared, moment.step());
    }
    Caption caption =
        blank
            ? new Caption("", Phrase.of(flawed ? "run.nothing" : "run.waiting").in(look.language()))
            : chapterCaption();
    int card = session.playback().card().getValue();
    List<Card> cards = session.playback().pacing().getValue().cards();
    boolean asks = Card.asksFrom(cards, card);
    board.show(
        new BoardState(prepared, moment, session.panels().shown().getValue(), caption, look, asks));
  }

  /** On a stage there is no lesson strip, so a chapter's words take the sentence's place. */
  private @Nullable Caption chapterCaption() {
    Playback playback = session.playback();
    int index = playback.card().getValue();
    if (!onStage.get() || index < 0 || playback.isPastCard()) {
      return null;
    }
    Card card = playback.pacing().getValue().cards().get(index);
    return new Caption(card.title(), card.text());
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
