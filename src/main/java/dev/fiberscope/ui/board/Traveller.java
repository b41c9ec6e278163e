package dev.fiberscope.ui.board;

import dev.fiberscope.ui.draw.Align;
import dev.fiberscope.ui.draw.Box;
import dev.fiberscope.ui.draw.Drawing;
import dev.fiberscope.ui.draw.Drawing.Spot;
import dev.fiberscope.ui.draw.Motion;
import dev.fiberscope.ui.draw.Pen;
import dev.fiberscope.ui.draw.Sheet;
import dev.fiberscope.ui.draw.Target;
import dev.fiberscope.ui.draw.Theme;
import dev.fiberscope.ui.draw.Type;
import dev.fiberscope.ui.panel.Flight;
import dev.fiberscope.ui.panel.ShownStep;
import java.util.Collection;
import java.util.Optional;

/** Carries a step's {@link Flight} from one panel to another, above them both. */
final class Traveller {
  private static final double HEIGHT = 30;
  private static final double WIDEST = 320;
  private static final double LIFT = 46;

  private final Sheet sheet = new Sheet();

  Traveller() {
    sheet.setMouseTransparent(true);
  }

  Sheet sheet() {
    return sheet;
  }

  /** The first spot for a target among these sheets, in the board's pixels. */
  static Optional<Box> find(Collection<Sheet> sheets, Target target) {
    return sheets.stream()
        .flatMap(
            on ->
                on.drawing().spots().stream()
                    .filter(spot -> spot.target().equals(target))
                    .map(Spot::box)
                    .map(on::inParent))
        .findFirst();
  }

  /**
   * Returns whether anything changed. With nothing to carry, or nowhere to go, it shows nothing.
   */
  boolean show(ShownStep shown, Optional<Box> from, Optional<Box> to, double scale, Theme theme) {
    Optional<Flight> flight =
        shown.progress() < 1 && !shown.isBlank() ? Flight.of(shown) : Optional.empty();
    if (flight.isEmpty() || from.isEmpty() || to.isEmpty()) {
      return sheet.show(Drawing.BLANK, new Box(0, 0, 0, 0), scale, theme).isPresent();
    }
    var chip =
        new Box(2, 2, Math.min(WIDEST, Type.CODE_BOLD.width(flight.get().label()) + 25), HEIGHT);
    var pen = new Pen();
    Pen faint = pen.faded(1 - Motion.between(Flight.LANDS_AT, 1, shown.progress()));
    faint.chip(chip, flight.get().ink());
    faint.highlight(chip);
    faint.text(
        flight.get().label(), chip.inset(12, 0), Type.CODE_BOLD, flight.get().ink(), Align.CENTER);
    double along = Motion.between(0, Flight.LANDS_AT, shown.progress());
    Box at = from.get().towards(to.get(), along);
    Box place =
        Box.around(
            at.centerX(),
            at.centerY() - Motion.arc(along) * LIFT * scale,
            (chip.width() + 4) * scale,
            (HEIGHT + 4) * scale);
    return sheet
        .show(
            pen.drawing(),
            Board.onPixels(place.moved(Math.max(0, -place.x()), Math.max(0, -place.y()))),
            scale,
            theme)
        .isPresent();
  }
}
