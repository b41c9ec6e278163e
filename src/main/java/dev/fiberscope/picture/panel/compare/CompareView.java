package dev.fiberscope.picture.panel.compare;

import dev.fiberscope.picture.draw.Align;
import dev.fiberscope.picture.draw.Box;
import dev.fiberscope.picture.draw.Ink;
import dev.fiberscope.picture.draw.Pen;
import dev.fiberscope.picture.draw.Target;
import dev.fiberscope.picture.draw.Type;
import dev.fiberscope.picture.view.PanelView;
import dev.fiberscope.picture.view.Placeholder;
import dev.fiberscope.picture.view.PreparedRun;
import dev.fiberscope.picture.view.ShownStep;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.Words;
import dev.fiberscope.story.compare.Comparison;
import dev.fiberscope.story.compare.Measure;
import dev.fiberscope.story.compare.Parting;
import dev.fiberscope.trace.Transcript;
import java.util.List;
import java.util.stream.IntStream;

/** The two runs' measures, and the transcript lines at which they first part. */
public final class CompareView implements PanelView {
  private static final double ROW = 21;
  private static final double LOOSEST_ROW = 28;
  private static final double NARROWEST = 340;
  private static final double WIDEST = 460;
  private static final double GAP = 40;

  private static final int TABLE_ROWS = 1 + Measure.values().length;

  /** The table, then the parting and each run's line. */
  private static final int ROWS = TABLE_ROWS + 3;

  @Override
  public String hint(ShownStep shown) {
    return shown.words("panels").get("compare.hint");
  }

  @Override
  public void draw(Pen pen, Box area, ShownStep shown) {
    Words words = shown.words("compare");
    Comparison comparison =
        shown.prepared().versus().map(PreparedRun.Versus::comparison).orElse(null);
    if (comparison == null || shown.secretive()) {
      Placeholder.draw(pen, area, words.get(comparison == null ? "none" : "secret"));
      return;
    }
    boolean beside = area.width() >= 2 * NARROWEST + GAP && area.width() > 2 * area.height();
    Box table = area.takeLeft(Math.min(WIDEST, beside ? (area.width() - GAP) / 2 : area.width()));
    double pitch =
        Math.clamp((area.height() - 6) / (beside ? TABLE_ROWS : ROWS), ROW - 3, LOOSEST_ROW);
    List<Box> rows = rowsOf(table, pitch);
    double column = Math.min(area.width() / 3, 88);
    if (!rows.isEmpty()) {
      comparison.errors(shown.language()).stream()
          .findFirst()
          .ifPresent(
              error ->
                  pen.text(
                      error,
                      rows.getFirst().dropRight(column + SideLabel.BADGE + 8),
                      Type.SMALL,
                      Ink.DANGER));
      SideLabel.drawBadge(
          pen, rows.getFirst().dropRight(column).takeRight(SideLabel.BADGE), comparison.first());
      SideLabel.drawBadge(pen, rows.getFirst().takeRight(SideLabel.BADGE), comparison.second());
    }
    int row = 1;
    for (Measure measure : Measure.values()) {
      if (row < rows.size()) {
        drawMeasure(pen, rows.get(row++), column, measure, comparison, shown.language());
      }
    }
    drawParting(
        pen,
        beside
            ? rowsOf(area.dropLeft(table.width() + GAP), pitch)
            : rows.subList(Math.min(row, rows.size()), rows.size()),
        comparison,
        shown);
  }

  private static List<Box> rowsOf(Box area, double pitch) {
    return IntStream.range(0, (int) (area.height() / pitch))
        .mapToObj(row -> area.dropTop(row * pitch).takeTop(pitch))
        .toList();
  }

  private static void drawMeasure(
      Pen pen, Box row, double column, Measure measure, Comparison comparison, Language language) {
    double first = comparison.first().measured(measure);
    double second = comparison.second().measured(measure);
    Box cell = row.dropRight(column).takeRight(column - 6);
    double taken =
        drawValue(
            pen, cell, measure.format(first), comparison.isBetter(comparison.first(), measure));
    drawValue(
        pen,
        row.takeRight(column - 6),
        measure.format(second),
        comparison.isBetter(comparison.second(), measure));
    pen.text(measure.title(language), row.dropRight(column + taken + 8), Type.SMALL, Ink.TEXT);
    pen.fill(row.takeBottom(1), 0, Ink.BORDER);
  }

  private static double drawValue(Pen pen, Box cell, String value, boolean better) {
    Type type = better ? Type.SMALL_BOLD : Type.SMALL;
    String visible = type.choose(cell.width(), value, value.replaceFirst("\\.\\d+", ""));
    return pen.text(visible, cell, type, better ? Ink.PAINT : Ink.TEXT, Align.RIGHT);
  }

  private static void drawParting(Pen pen, List<Box> rows, Comparison comparison, ShownStep shown) {
    Words words = shown.words("compare");
    Parting parting = comparison.parting();
    if (rows.isEmpty()) {
      return;
    }
    if (parting == null) {
      pen.text(words.get("same"), rows.getFirst(), Type.SMALL, Ink.MUTED);
      return;
    }
    pen.text(words.get("part", parting.time()), rows.getFirst(), Type.SMALL_BOLD, Ink.MICROTASK);
    var jump = new Target.Jump(shown.prepared().trace().lastStepAt(parting.time()));
    pen.spot(rows.getFirst(), jump);
    for (int side = 0; side < 2 && rows.size() > 2; side++) {
      Box row = rows.get(side + 1);
      Transcript.Line line = side == 0 ? parting.first() : parting.second();
      SideLabel.drawBadge(pen, row.takeLeft(SideLabel.BADGE), comparison.sides().get(side));
      String text = line == null ? words.get("ended") : line.toString();
      pen.text(
          text, row.dropLeft(SideLabel.BADGE + 6), Type.CODE, line == null ? Ink.MUTED : Ink.TEXT);
      pen.spot(row, side == 0 && line != null ? new Target.Jump(line.step()) : jump);
    }
  }
}
