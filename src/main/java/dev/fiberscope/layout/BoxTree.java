package dev.fiberscope.layout;

import dev.fiberscope.layout.LayoutBox.Kind;
import dev.fiberscope.trace.page.ComputedStyle;
import dev.fiberscope.trace.page.PageNode;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the boxes of a page, and keeps those whose elements are as they were in the last one. */
final class BoxTree {
  private final IdentityHashMap<PageNode.Element, LayoutBox> boxes = new IdentityHashMap<>();
  private final Effort effort;
  private PageNode.@Nullable Element lastRoot;
  private int builds;

  BoxTree(Effort effort) {
    this.effort = effort;
  }

  /** A box for the window, with the page in it. */
  LayoutBox windowFor(PageNode.Element root) {
    builds++;
    List<LayoutBox> page = root.isHidden() ? List.of() : List.of(boxOf(root));
    if (lastRoot != null) {
      forget(lastRoot);
    }
    lastRoot = root;
    return new LayoutBox(root, true, Kind.BLOCKS, "", page, effort);
  }

  private void forget(PageNode.Element element) {
    LayoutBox box = boxes.get(element);
    if (box != null && box.usedAt != builds) {
      boxes.remove(element);
      for (PageNode child : element.children()) {
        if (child instanceof PageNode.Element inner) {
          forget(inner);
        }
      }
    }
  }

  private LayoutBox boxOf(PageNode.Element element) {
    LayoutBox box = boxes.get(element);
    if (box == null) {
      box = make(element);
      boxes.put(element, box);
    }
    box.usedAt = builds;
    return box;
  }

  private LayoutBox make(PageNode.Element element) {
    List<LayoutBox> children = new ArrayList<>();
    for (PageNode node : element.children()) {
      switch (node) {
        case PageNode.Text(String text) -> children.add(text(element, text));
        case PageNode.Omitted(int count) -> children.add(text(element, " … +" + count));
        case PageNode.Element child when child.isHidden() -> {}
        case PageNode.Element child when child.style().is("display", "contents") ->
            children.addAll(boxOf(child).children);
        case PageNode.Element child -> children.add(boxOf(child));
      }
    }
    Kind kind = kindOf(element, children);
    return new LayoutBox(
        element,
        false,
        kind,
        "",
        switch (kind) {
          case BLOCKS, FLEX, GRID, TABLE -> wrapped(element, children, kind);
          default -> children;
        },
        effort);
  }

  /** An inline element with a block in it is set as a block. */
  private static Kind kindOf(PageNode.Element element, List<LayoutBox> children) {
    if (Replaced.TAGS.contains(element.tag())) {
      return Kind.REPLACED;
    }
    if (element.tag().equals("br")) {
      return Kind.BREAK;
    }
    ComputedStyle style = element.style();
    return switch (style.word("display")) {
      case "flex", "inline-flex" -> Kind.FLEX;
      case "grid", "inline-grid" -> Kind.GRID;
      case "table", "inline-table" -> Kind.TABLE;
      case "contents" -> Kind.INLINE;
      default -> {
        if (children.stream().anyMatch(child -> !child.inlineLevel && child.isInFlow())) {
          yield Kind.BLOCKS;
        }
        yield LayoutBox.isInline(style) && !LayoutBox.isAbsolute(style)
            ? Kind.INLINE
            : needsLine(children) ? Kind.LINES : Kind.BLOCKS;
      }
    };
  }

  /** Puts each run of inline children in a box of its own. */
  private List<LayoutBox> wrapped(PageNode.Element parent, List<LayoutBox> children, Kind kind) {
    List<LayoutBox> blocks = new ArrayList<>(children.size());
    for (int from = 0, to = 0; to <= children.size(); to++) {
      if (to < children.size()
          && (children.get(to).inlineLevel
              || (kind == Kind.BLOCKS && !children.get(to).isInFlow()))) {
        continue;
      }
      if (from < to) {
        List<LayoutBox> run = children.subList(from, to);
        blocks.addAll(
            needsLine(run)
                ? List.of(new LayoutBox(parent, true, Kind.LINES, "", run, effort))
                : run.stream().filter(box -> !box.isBlank()).toList());
      }
      if (to < children.size()) {
        blocks.add(children.get(to));
      }
      from = to + 1;
    }
    return blocks;
  }

  private static boolean needsLine(List<LayoutBox> run) {
    return run.stream().anyMatch(box -> box.isInFlow() && !box.isBlank());
  }

  private LayoutBox text(PageNode.Element parent, String text) {
    return new LayoutBox(parent, true, Kind.TEXT, text, List.of(), effort);
  }
}
