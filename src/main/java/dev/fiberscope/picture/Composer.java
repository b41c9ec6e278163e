package dev.fiberscope.picture;

import static java.util.stream.Collectors.joining;

import dev.fiberscope.picture.draw.Box;
import dev.fiberscope.picture.draw.Drawing;
import dev.fiberscope.picture.draw.Motion;
import dev.fiberscope.picture.draw.Pen;
import dev.fiberscope.picture.draw.Target;
import dev.fiberscope.picture.draw.Type;
import dev.fiberscope.picture.layout.Arrangement;
import dev.fiberscope.picture.layout.Arrangement.Slot;
import dev.fiberscope.picture.layout.PanelViews;
import dev.fiberscope.picture.view.Flight;
import dev.fiberscope.picture.view.ShownStep;
import dev.fiberscope.picture.view.ViewState;
import dev.fiberscope.picture.voice.Meaning;
import dev.fiberscope.picture.voice.Voice;
import dev.fiberscope.story.Caption;
import dev.fiberscope.story.Glossary;
import dev.fiberscope.story.Moment;
import dev.fiberscope.story.Panel;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a step into a {@link Picture}: it lays out the panels, has each drawn, and adds the words
 * and what travels.
 */
public final class Composer {
  private final BoardState state;
  private final ShownStep shown;
  private final boolean interactive;
  private final Map<Panel, Picture.Part> parts = new LinkedHashMap<>();
  private Picture.@Nullable Editor editor;

  private Composer(BoardState state, ViewState viewState, boolean interactive) {
    this.state = state;
    this.shown = shownStep(state, viewState);
    this.interactive = interactive;
  }

  /** A picture for a video, a page or a file. */
  public static Picture compose(BoardState state, double width, double height) {
    return new Composer(state, ViewState.NONE, false).picture(new Box(0, 0, width, height));
  }

  /** A picture for the window, with what is selected or pointed at, and a hole for the editor. */
  public static Picture compose(
      BoardState state, ViewState viewState, double width, double height) {
    return new Composer(state, viewState, true).picture(new Box(0, 0, width, height));
  }

  public static ShownStep shownStep(BoardState state, ViewState viewState) {
    Moment moment = state.prepared().trace().size() == 0 ? Moment.at(-1) : state.moment();
    return ShownStep.of(state.prepared(), moment, state.look(), viewState, state.emphasis());
  }

  private Picture picture(Box screen) {
    Arrangement arrangement = arrange(screen, state.card());
    double arrival = state.arrival();
    Map<Panel, Slot> earlier =
        arrival < 1 ? arrange(screen, state.card() - 1).slots() : arrangement.slots();
    earlier.forEach((panel, slot) -> {
      if (!arrangement.slots().containsKey(panel) && arrival < 0.4) {
        drawPanel(panel, slot, 1 - arrival / 0.4, false);
      }
    });
    arrangement
        .slots()
        .forEach((panel, slot) -> {
          Slot old = earlier.get(panel);
          drawPanel(
              panel,
              old == null ? slot : old.towards(slot, arrival),
              old == null ? Motion.between(0.6, 1, arrival) : 1,
              slot.equals(old));
        });

    var voice = new Pen();
    Slot words = arrangement.voice();
    Caption caption = state.caption();
    Voice.draw(
        words.penOn(voice),
        words.inUnits(),
        caption,
        shown,
        interactive && !state.layout().isStage());
    var spoken =
        new Picture.Part(
            words.box(),
            voice.drawing(),
            Stream.of(caption.headline(), caption.spoken())
                .filter(text -> !text.isEmpty())
                .collect(joining(": "))
                .replace("`", ""));

    var overlay = new Pen();
    arrangement.gutters().forEach(gutter -> overlay.spot(gutter.box(), gutter.target()));
    drawFlight(overlay, arrangement, screen);
    Drawing.Spot pointed = shown.viewState().pointed();
    if (pointed != null && pointed.target() instanceof Target.Term(String term)) {
      Meaning.draw(
          overlay, screen, pointed.box(), words.zoom(), Glossary.meaning(term, shown.language()));
    }
    state.effects().draw(overlay, screen);
    return new Picture(
        screen,
        state.look().theme(),
        spoken,
        Collections.unmodifiableMap(parts),
        overlay.drawing(),
        editor);
  }

  private Arrangement arrange(Box screen, int card) {
    return state
        .layout()
        .arrange(
            screen,
            state.panelsOf(card),
            state.prepared(),
            state.look(),
            state.speech() == BoardState.Speech.SILENT)
        .explaining(shown.viewState().selected() instanceof Target.Step);
  }

  private void drawPanel(Panel panel, Slot slot, double opacity, boolean still) {
    var whole = new Pen();
    Pen pen = slot.penOn(whole).faded(opacity);
    Box content = PanelFrame.draw(pen, slot, panel, shown);
    double lit = panel == Panel.SCENE ? 1 : shown.emphasis().opacityOf(panel);
    if (panel == Panel.PROGRAM && interactive && still && state.layout().showsEditor()) {
      editor =
          new Picture.Editor(
              slot.inPixels(content.inset(-5, 0)).onPixels(), Type.CODE.size() * slot.zoom(), lit);
    } else if (!shown.isBlank()) {
      PanelViews.of(panel).draw(pen.faded(lit), content, shown);
    }
    Drawing drawing = whole.drawing();
    parts.put(panel, new Picture.Part(slot.box(), drawing, panel.title(shown.language())));
  }

  /** A reaction sets out from its promise. All else travels within the scene if it can. */
  private void drawFlight(Pen overlay, Arrangement arrangement, Box screen) {
    Flight flight = shown.flight();

    List<Drawing> drawings =
        Stream.concat(
                Stream.of(Panel.PROMISES, Panel.SCENE).filter(parts::containsKey).map(parts::get),
                parts.values().stream())
            .map(Picture.Part::drawing)
            .toList();
    Function<Target, Optional<Box>> find =
        target -> drawings.stream().flatMap(drawing -> drawing.find(target).stream()).findFirst();
    Optional<Box> from = find.apply(new Target.Departure());
    Optional<Box> to = find.apply(new Target.Arrival());
    if (flight != null && from.isPresent() && to.isPresent()) {
      double zoom = arrangement.slots().getOrDefault(Panel.SCENE, arrangement.voice()).zoom();
      new Traveller(flight, from.get().scaled(1 / zoom), to.get().scaled(1 / zoom))
          .draw(overlay.at(0, 0, zoom), screen.scaled(1 / zoom), shown.progress());
    }
  }
}
