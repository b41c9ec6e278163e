package dev.fiberscope.ui.board;

import dev.fiberscope.story.Moment;
import dev.fiberscope.story.Panel;
import dev.fiberscope.story.narration.Narrator;
import dev.fiberscope.story.pace.Focus;
import dev.fiberscope.ui.board.Arrangement.Placed;
import dev.fiberscope.ui.draw.Box;
import dev.fiberscope.ui.draw.Ink;
import dev.fiberscope.ui.draw.Pen;
import dev.fiberscope.ui.draw.Sheet;
import dev.fiberscope.ui.draw.Target;
import dev.fiberscope.ui.draw.Theme;
import dev.fiberscope.ui.draw.Type;
import dev.fiberscope.ui.panel.Flight;
import dev.fiberscope.ui.panel.Look;
import dev.fiberscope.ui.panel.PanelViews;
import dev.fiberscope.ui.panel.PreparedRun;
import dev.fiberscope.ui.panel.ShownStep;
import dev.fiberscope.ui.panel.ViewState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.Background;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The picture of one moment of a run. It holds no time of its own: it shows what it is given. */
public final class Board extends Region {
  /** Pixels to a unit on a board of 1920×1080. */
  private static final double FULL_HD_SCALE = 1.25;

  /** A small board gives up some room rather than shrink its text in proportion. */
  private static final double READABLE_SCALE = 0.93;

  /** What an arrangement depends on. */
  private record Conditions(
      Box area,
      PreparedRun prepared,
      Set<Panel> panels,
      boolean explains,
      boolean silent,
      Map<String, Double> shifts) {}

  private final Map<Panel, Sheet> sheets = new EnumMap<>(Panel.class);
  private final Sheet sentence = new Sheet();
  private final Traveller traveller = new Traveller();
  private final ObjectProperty<ViewState> viewState = new SimpleObjectProperty<>(ViewState.NONE);
  private final ObjectProperty<Map<String, Double>> shifts = new SimpleObjectProperty<>(Map.of());
  private final BoardGestures gestures = new BoardGestures(this);

  private @Nullable BoardState showing;
  private @Nullable ShownStep visible;
  private @Nullable ProgramEditor editor;
  private @Nullable Conditions conditions;
  private @Nullable Arrangement arrangement;
  private boolean outOfDate;

  public Board() {
    getStyleClass().add("board");
    getChildren().addAll(sentence, traveller.sheet());
    sentence.setAccessibleRole(AccessibleRole.TEXT);
    Stream.of(viewState, shifts, layoutBoundsProperty())
        .forEach(cause -> cause.addListener((_, _, _) -> drawAtLayout()));
  }

  /**
   * Draws a moment, and returns the areas whose pixels may have changed. An empty trace leaves the
   * panels blank.
   */
  public List<Box> show(BoardState next) {
    if (showing == null || showing.look().theme() != next.look().theme()) {
      setBackground(Background.fill(next.look().theme().colour(Ink.BACKGROUND)));
    }
    showing = next;
    outOfDate = false;
    return getWidth() < 100 || getHeight() < 100 ? List.of() : draw(next);
  }

  /**
   * The panels that fit on a board of this size in pixels.
   *
   * @param wanted most important first; empty for all those that the run uses
   */
  public static Set<Panel> fittingPanels(
      PreparedRun prepared, List<Panel> wanted, double width, double height, Look look) {
    Box board = new Box(0, 0, width, height).scaled(1 / scaleOf(width, height, look));
    return wanted.isEmpty()
        ? Arrangement.fitting(board, prepared)
        : Arrangement.fitting(board, prepared, wanted);
  }

  public void setEditor(ProgramEditor newEditor) {
    editor = newEditor;
    newEditor.node().setManaged(false);
    getChildren().add(getChildren().indexOf(traveller.sheet()), newEditor.node());
    drawAtLayout();
  }

  /** What is selected, opened, scrolled and zoomed. */
  public ObjectProperty<ViewState> viewStateProperty() {
    return viewState;
  }

  /**
   * How far each gutter has been dragged, as a share of its row or column, by the gutter's name.
   */
  public ObjectProperty<Map<String, Double>> shiftsProperty() {
    return shifts;
  }

  public BoardGestures gestures() {
    return gestures;
  }

  /** The sheet of each panel on show. */
  public Map<Panel, Sheet> sheets() {
    return Collections.unmodifiableMap(sheets);
  }

  public Sheet sentenceSheet() {
    return sentence;
  }

  @Override
  protected void layoutChildren() {
    if (showing != null && outOfDate) {
      show(showing);
    }
  }

  /** What was last drawn. */
  public Optional<ShownStep> shown() {
    return Optional.ofNullable(visible);
  }

  List<Tiling.Gutter> gutters() {
    return arrangement == null ? List.of() : arrangement.gutters();
  }

  /** Pixels to a unit. */
  double scale() {
    return sentence.scale();
  }

  static Box onPixels(Box box) {
    return new Box(
        Math.round(box.x()),
        Math.round(box.y()),
        Math.round(box.width()),
        Math.round(box.height()));
  }

  private static double scaleOf(double width, double height, Look look) {
    double proportional = FULL_HD_SCALE * Math.sqrt(width * height / (1920 * 1080));
    // A projector with fewer pixels throws a picture of the same size.
    double least =
        look.textScale() >= Look.STAGE_SCALE ? 0 : Math.min(READABLE_SCALE, proportional * 1.17);
    return Math.max(proportional, least) * look.textScale();
  }

  private void drawAtLayout() {
    outOfDate = true;
    requestLayout();
  }

  private List<Box> draw(BoardState now) {
    double scale = scaleOf(getWidth(), getHeight(), now.look());
    Theme theme = now.look().theme();
    List<Box> changed = new ArrayList<>();
    Arrangement places = arrange(now, scale, changed);
    Moment moment = now.prepared().trace().size() == 0 ? Moment.at(-1) : now.moment();
    ShownStep shown =
        ShownStep.of(now.prepared(), moment, now.look(), viewState.get()).secretive(now.asks());
    visible = shown;
    Panel active =
        (shown.isBlank() ? List.<Panel>of() : Focus.of(now.prepared().replay(), shown.step()))
            .stream().filter(places.places()::containsKey).findFirst().orElse(null);
    places
        .places()
        .forEach(
            (panel, placed) ->
                drawPanel(panel, placed, panel == active, shown, scale, theme)
                    .ifPresent(changed::add));

    Caption caption =
        now.caption() != null
            ? now.caption()
            : new Caption(
                "",
                shown.isBlank()
                    ? ""
                    : Narrator.sentence(now.prepared().replay(), shown.step(), shown.language()));
    Box bar = onPixels(places.sentence().scaled(scale));
    var pen = new Pen();
    SentenceBar.draw(pen, inUnits(bar, scale), caption, shown.time());
    sentence.setAccessibleText(caption.text());
    sentence.show(pen.drawing(), bar, scale, theme).ifPresent(changed::add);

    Box flownFrom = traveller.sheet().place();
    if (traveller.show(
        shown,
        Traveller.find(sheets.values(), new Target.Departure()),
        Traveller.find(sheets.values(), new Target.Arrival()),
        scale,
        theme)) {
      Stream.of(flownFrom, traveller.sheet().place())
          .filter(box -> box.width() > 0)
          .forEach(changed::add);
    }
    return changed;
  }

  private Arrangement arrange(BoardState now, double scale, List<Box> changed) {
    var whole = new Box(0, 0, getWidth(), getHeight());
    boolean explains =
        viewState.get().selected() instanceof Target.Step && !now.panels().contains(Panel.WHY);
    var next =
        new Conditions(
            whole.scaled(1 / scale),
            now.prepared(),
            Set.copyOf(now.panels()),
            explains,
            new Caption("", "").equals(now.caption()),
            shifts.get());
    if (arrangement == null || !next.equals(conditions)) {
      // Panels must not move under someone who is editing, but a video's frames have no past.
      boolean steady = editor != null && conditions != null && conditions.area.equals(next.area);
      conditions = next;
      Set<Panel> panels =
          explains ? Arrangement.explaining(next.area, next.prepared, next.panels) : next.panels;
      arrangement =
          new Arrangement(
              next.area,
              next.prepared,
              panels,
              next.shifts,
              next.silent,
              steady ? arrangement : null);
      changed.add(whole);
      for (Panel panel : EnumSet.allOf(Panel.class)) {
        if (!panels.contains(panel) && sheets.containsKey(panel)) {
          getChildren().remove(sheets.remove(panel));
        }
      }
    }
    if (editor != null) {
      editor.node().setVisible(arrangement.places().containsKey(Panel.PROGRAM));
    }
    return arrangement;
  }

  private Optional<Box> drawPanel(
      Panel panel, Placed placed, boolean active, ShownStep shown, double boardScale, Theme theme) {
    Box place = onPixels(placed.box().scaled(boardScale));
    Box card = inUnits(place, boardScale);
    Box content = PanelChrome.content(panel, card);
    var pen = new Pen();
    PanelChrome.draw(pen, card, panel, active, shown);
    if (panel == Panel.PROGRAM && editor != null) {
      Box room = onPixels(content.inset(-6, 0).scaled(boardScale).moved(place.x(), place.y()));
      editor.node().resizeRelocate(room.x(), room.y(), room.width(), room.height());
      editor.useFontSize(Type.CODE.size() * boardScale * placed.magnification());
      if (!shown.isBlank() && Flight.startsInProgram(shown)) {
        editor
            .runningLineY()
            .ifPresent(
                y -> pen.spot(content.takeTop(0).moved(0, y / boardScale), new Target.Departure()));
      }
    } else if (!shown.isBlank()) {
      PanelViews.of(panel)
          .draw(
              pen.magnified(placed.magnification()),
              content.scaled(1 / placed.magnification()),
              shown);
    }
    Sheet sheet = sheetOf(panel);
    sheet.setAccessibleText(panel.title(shown.language()));
    return sheet.show(pen.drawing(), place, boardScale, theme);
  }

  private Sheet sheetOf(Panel panel) {
    return sheets.computeIfAbsent(
        panel,
        _ -> {
          var sheet = new Sheet();
          sheet.setId(panel.id());
          sheet.setAccessibleRole(AccessibleRole.IMAGE_VIEW);
          getChildren().addFirst(sheet);
          return sheet;
        });
  }

  /** A sheet's own area, from its place in pixels. */
  private static Box inUnits(Box place, double scale) {
    return new Box(0, 0, place.width() / scale, place.height() / scale);
  }
}
