package dev.fiberscope.ui.editor;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import javafx.scene.control.IndexRange;
import org.fxmisc.richtext.CodeArea;

/** The edits that work on whole lines: breaking, indenting and commenting. */
record LineEdits(CodeArea area) {
  private static final String INDENT = "  ";

  /** A line that ends in an open bracket, or in a tag that is not closed. */
  private static final Pattern OPENS = Pattern.compile(".*([{(\\[]|<(\\w[^<]*)?(?<![/=])>)\\s*");

  static String indentOf(String line) {
    return line.substring(0, line.length() - line.stripLeading().length());
  }

  void breakLine() {
    String line = area.getText(area.getCurrentParagraph());
    String before = line.substring(0, area.getCaretColumn());
    String indent = "\n" + indentOf(before);
    boolean opens = OPENS.matcher(before).matches();
    boolean closes = opens && line.substring(before.length()).matches("([)\\]}]|</).*");
    area.replaceSelection(indent + (opens ? INDENT : "") + (closes ? indent : ""));
    area.moveTo(area.getCaretPosition() - (closes ? indent.length() : 0));
    area.requestFollowCaret();
  }

  void tab() {
    if (area.getSelection().getLength() == 0) {
      area.replaceSelection(INDENT);
    } else {
      indent();
    }
  }

  void indent() {
    change(lines -> lines.replaceAll("(?m)^(?=.)", INDENT));
  }

  void outdent() {
    change(lines -> lines.replaceAll("(?m)^(  ?|\t)", ""));
  }

  /** Comments the lines out in the way that suits the file and the place, or brings them back. */
  void toggleComment(String file) {
    String above = area.getText(0, startOfLines()).stripTrailing();
    boolean amongTags =
        above.matches("(?s).*(?:(?<!=)>|\\*/\\})")
            && !above.substring(above.lastIndexOf('\n') + 1).strip().startsWith("//");
    boolean markup =
        file.matches("(?i).*\\.html?")
            && above.lastIndexOf("<script") <= above.lastIndexOf("</script");
    if (file.endsWith(".css")) {
      change(lines -> toggled(lines, "/*", "*/"));
    } else if (markup) {
      change(lines -> toggled(lines, "<!--", "-->"));
    } else {
      change(
          lines ->
              amongTags && lines.strip().matches("(?s)[<{].*")
                  ? toggled(lines, "{/*", "*/}")
                  : toggled(lines, "//", ""));
    }
  }

  private static String toggled(String lines, String open, String close) {
    var comment =
        Pattern.compile(
            "(?m)^([ \\t]*)"
                + Pattern.quote(open)
                + " ?(.*?)"
                + (close.isEmpty() ? "" : " ?" + Pattern.quote(close))
                + "$");
    List<String> written = lines.lines().filter(line -> !line.isBlank()).toList();
    if (written.stream().allMatch(comment.asMatchPredicate())) {
      return comment.matcher(lines).replaceAll("$1$2");
    }
    int margin = written.stream().mapToInt(line -> indentOf(line).length()).min().orElse(0);
    return lines.replaceAll(
        "(?m)^([ \\t]{" + margin + "})(.*\\S.*)$",
        "$1" + open + " $2" + (close.isEmpty() ? "" : " " + close));
  }

  /** Changes the lines that the selection touches, as one edit. */
  private void change(UnaryOperator<String> edit) {
    IndexRange selection = area.getSelection();
    int from = startOfLines();
    int to =
        (area.getText() + "\n")
            .indexOf('\n', Math.max(selection.getStart(), selection.getEnd() - 1));
    String changed = edit.apply(area.getText(from, to));
    area.getUndoManager().preventMerge();
    area.replaceText(from, to, changed);
    area.getUndoManager().preventMerge();
    int end = from + changed.length();
    if (selection.getLength() > 0) {
      area.selectRange(from, end);
    } else {
      area.moveTo(Math.max(from, end - (to - selection.getStart())));
    }
  }

  private int startOfLines() {
    return area.getText().lastIndexOf('\n', area.getSelection().getStart() - 1) + 1;
  }
}
