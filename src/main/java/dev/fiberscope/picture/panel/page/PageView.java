package dev.fiberscope.picture.panel.page;

import static java.util.Objects.requireNonNull;

import dev.fiberscope.picture.draw.Align;
import dev.fiberscope.picture.draw.Box;
import dev.fiberscope.picture.draw.Ink;
import dev.fiberscope.picture.draw.Motion;
import dev.fiberscope.picture.draw.Pen;
import dev.fiberscope.picture.draw.Stroke;
import dev.fiberscope.picture.draw.Target;
import dev.fiberscope.picture.draw.Type;
import dev.fiberscope.picture.panel.value.RowList;
import dev.fiberscope.picture.view.PanelView;
import dev.fiberscope.picture.view.ShownStep;
import dev.fiberscope.story.Panel;
import dev.fiberscope.trace.LoopEvent.Painted;
import dev.fiberscope.trace.PageNode;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the user would see: the page as of the last paint, with what that paint changed lit. */
public final class PageView implements PanelView {
  private static final double WIDTH = 260;

  private static final double MARGIN = 9;
  private static final double SCROLL_ROW = 20;
  private static final double LISTED_AREA = 2000;

  @Override
  public String hint(ShownStep shown) {
    Double due = shown.after().loop().display().frameDue();
    if (due == null) {
      return "";
    }
    double late = Math.floor(shown.time() - due);
    return late > 0
        ? shown.words("panels").get("page.paint-late", late)
        : shown.words("panels").get("page.paint-due", due);
  }

  @Override
  public void draw(Pen pen, Box area, ShownStep shown) {
    // The user sees a paint only once it has reached the page.
    boolean onItsWay =
        shown.event() instanceof Painted && shown.flight() != null && shown.arrival() == 0;
    drawPage(pen, area, (onItsWay ? shown.before() : shown.after()).loop().display().page(), shown);
    shown.arriveAt(Panel.PAGE, pen, area);
    Frozen.draw(pen, area, shown);
  }

  private static void drawPage(
      Pen pen, Box area, PageNode.@Nullable Element page, ShownStep shown) {
    pen.fill(area, Pen.RADIUS, Ink.PAGE);
    pen.outline(area, Pen.RADIUS, Ink.BORDER, Stroke.THIN);
    Box inside = area.inset(MARGIN, 4);
    if (page == null) {
      String blank = shown.words("panels").get("page.blank");
      pen.faded(0.7).text(blank, inside, Type.SMALL, Ink.PAGE_TEXT, Align.CENTER);
      return;
    }
    double wanted = Math.max(0, shown.viewState().scroll(Panel.PAGE)) * SCROLL_ROW;
    FlowLayout layout = layOut(page, inside, wanted);
    double hidden = Math.max(0, layout.height() - inside.height());
    double scroll = Math.min(wanted, hidden);
    if (hidden > 0) {
      pen.spot(area, new Target.Scroller(Panel.PAGE, 0, (int) Math.ceil(hidden / SCROLL_ROW)));
      RowList.drawBar(pen, area.inset(2, 5), scroll, inside.height(), layout.height());
    }
    PageNode.Element earlier = shown.before().loop().display().page();
    Set<Seen> unchanged = new HashSet<>();
    boolean repaints = shown.progress() < 1 && earlier != null && !earlier.equals(page);
    if (repaints) {
      layOut(requireNonNull(earlier), inside, wanted)
          .pieces()
          .forEach(piece -> unchanged.add(Seen.of(piece)));
    }
    for (Piece piece : layout.pieces()) {
      Box box = piece.box().moved(inside.x(), inside.y() - scroll);
      double top = Math.max(box.y(), area.y() + 1);
      var seen =
          new Box(box.x(), top, box.width(), Math.min(box.bottom(), area.bottom() - 1) - top);
      if (piece.kind() == Piece.Kind.BLOCK
          ? seen.height() > 0
          : seen.height() > box.height() - 0.01) {
        if (repaints && piece.kind() != Piece.Kind.BLOCK && !unchanged.contains(Seen.of(piece))) {
          pen.faded(0.55 * Motion.arc(shown.arrival())).fill(seen.inset(-2, 0), 3, Ink.PAGE_CHANGE);
        }
        drawPiece(pen.faded(piece.style().opacity()), piece.at(seen));
        drawTarget(pen, piece.at(seen), shown);
      }
    }
  }

  /** What can be clicked or typed into near the top of a page, each with its first words. */
  public static Map<Target.PageElement, String> targetsIn(PageNode.Element page) {
    Map<Target.PageElement, String> targets = new LinkedHashMap<>();
    new FlowLayout(page, LISTED_AREA, LISTED_AREA, false)
        .pieces().stream()
            .filter(piece -> piece.kind() != Piece.Kind.BLOCK)
            .sorted(Comparator.comparing(piece -> piece.kind() == Piece.Kind.TEXT))
            .forEach(
                piece ->
                    targets.merge(
                        piece.target(), piece.text(), (start, more) -> start + " " + more));
    targets.replaceAll((_, text) -> Type.SMALL.shorten(text, WIDTH));
    return targets;
  }

  /** What tells whether a paint has changed a piece. */
  private record Seen(String selector, String text, Style style) {
    static Seen of(Piece piece) {
      return new Seen(piece.element().selector(), piece.text(), piece.style());
    }
  }

  private static FlowLayout layOut(PageNode.Element page, Box inside, double scroll) {
    var plain = new FlowLayout(page, inside.width(), inside.height(), false);
    return plain.height() <= inside.height()
        ? plain
        : new FlowLayout(page, inside.width(), scroll + 2 * inside.height(), true);
  }

  private static void drawPiece(Pen pen, Piece piece) {
    Box box = piece.box();
    switch (piece.kind()) {
      case BLOCK -> drawGround(pen, piece);
      case RULE ->
          pen.line(
              box.x(), box.centerY(), box.right(), box.centerY(), Ink.PAGE_CONTROL, Stroke.THIN);
      case TEXT -> drawText(pen, piece);
      case BUTTON, FIELD, TICK, METER -> FormControls.draw(pen, piece);
    }
  }

  private static void drawGround(Pen pen, Piece piece) {
    var css = InlineStyle.of(piece.element());
    css.background().ifPresent(colour -> pen.coloured(colour).fill(piece.box(), 2, Ink.PAGE));
    if (piece.kind() == Piece.Kind.BLOCK && css.pixels("border").isPresent()) {
      pen.coloured(css.colour("border").orElse(null))
          .outline(piece.box(), 2, Ink.PAGE_CONTROL, Stroke.THIN);
    }
  }

  private static void drawText(Pen page, Piece piece) {
    Box box = piece.box();
    Style style = piece.style();
    drawGround(page, piece);
    Pen pen = page.coloured(style.colour());
    pen.text(piece.text(), box, style.type(), Ink.PAGE_TEXT);
    if (style.struck() || style.underlined()) {
      double y = box.centerY() + (style.struck() ? 1 : style.type().size() / 2);
      pen.line(box.x(), y, box.right(), y, Ink.PAGE_TEXT, Stroke.THIN);
    }
  }

  private static void drawTarget(Pen pen, Piece piece, ShownStep shown) {
    String selector = piece.element().selector();
    var target = piece.target();
    pen.spot(piece.box(), target);
    boolean receives =
        shown
            .after()
            .loop()
            .running()
            .exists(job -> job.kind().isInput() && job.detail().equals(selector));
    if ((receives || target.equals(shown.viewState().selected()))
        && piece.kind() != Piece.Kind.TEXT) {
      pen.outline(piece.box().inset(-1, -1), 5, Ink.PAGE_CHANGE, Stroke.THICK);
    }
  }
}
