package dev.fiberscope.ui.board;

import dev.fiberscope.trace.Millis;
import dev.fiberscope.ui.draw.Align;
import dev.fiberscope.ui.draw.Box;
import dev.fiberscope.ui.draw.Face;
import dev.fiberscope.ui.draw.Ink;
import dev.fiberscope.ui.draw.Paragraph;
import dev.fiberscope.ui.draw.Pen;
import dev.fiberscope.ui.draw.Type;

/** The virtual clock, and the sentence that says what just happened. */
final class SentenceBar {
  static final double CLOCK_ONLY = 38;
  private static final double SIZE = 20;
  private static final double CLOCK = 150;

  /** Room for the longest sentence, laid out on one line. */
  private static final double LONGEST = 1500;

  /** In a narrower bar the clock stands above the sentence. */
  private static final double WIDE = 800;

  private static final Type CLOCK_TYPE = new Type(Face.CODE_BOLD, 19);

  private SentenceBar() {}

  static double heightFor(double width) {
    double lines =
        Math.max(2, Math.ceil(LONGEST / Math.max(100, width < WIDE ? width : width - CLOCK)));
    return (lines + (width < WIDE ? 1 : 0)) * new Type(Face.SANS, SIZE).lineHeight() + 10;
  }

  static void draw(Pen pen, Box bar, Caption caption, double time) {
    PanelChrome.drawCard(pen, bar, false);
    Box inner = bar.inset(16, 4);
    boolean wide = bar.width() >= WIDE;
    Box clock =
        wide ? inner.takeLeft(CLOCK - 24) : inner.takeTop(CLOCK_TYPE.lineHeight()).moved(0, 3);
    Box text = wide ? inner.dropLeft(CLOCK) : inner.dropTop(clock.height());
    String reading =
        CLOCK_TYPE.choose(
            clock.width(),
            Millis.fixed(time) + " ms",
            Millis.fixed(time),
            Math.round(time) + " ms");
    pen.text(reading, clock, CLOCK_TYPE, Ink.FOCUS, wide ? Align.RIGHT : Align.LEFT);
    if (wide) {
      pen.fill(new Box(text.x() - 12, bar.y() + 12, 1, bar.height() - 24), 0, Ink.BORDER);
    }
    double size = SIZE;
    var paragraph =
        new Paragraph(caption.heading(), caption.text(), new Type(Face.SANS, size), text.width());
    while (paragraph.height() > text.height() && size > Type.SMALLEST) {
      paragraph =
          new Paragraph(
              caption.heading(), caption.text(), new Type(Face.SANS, --size), text.width());
    }
    paragraph.draw(pen, text, Ink.TEXT, Ink.FOCUS);
  }
}
