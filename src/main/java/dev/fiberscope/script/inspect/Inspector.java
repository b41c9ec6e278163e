package dev.fiberscope.script.inspect;

import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.script.engine.Mirror;
import dev.fiberscope.script.engine.Mirror.Content;
import dev.fiberscope.trace.Inspected;
import dev.fiberscope.trace.Inspected.Kind;
import dev.fiberscope.trace.Inspected.Named;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Freezes values for the window, in the style of a browser's tools and at a bounded cost. */
public final class Inspector {
  /** How many members are kept at each level of nesting. */
  private static final int[] WIDTHS = {20, 6};

  private static final int PREVIEW_MEMBERS = 5;
  private static final int MAX_TEXT = 100;
  private static final Inspected MORE = Inspected.leaf(Kind.KEYWORD, "…");

  private Inspector() {}

  /** The value with its members, two levels deep. */
  public static Inspected inspect(JsValue value) {
    return inspect(value, 0, WIDTHS.length);
  }

  /** The value with no members: its kind and one line. */
  public static Inspected glance(JsValue value) {
    Inspected shallow = inspect(value, WIDTHS.length - 1, 1);
    return shallow.members().isEmpty()
        ? shallow
        : Inspected.leaf(shallow.kind(), shallow.preview());
  }

  /** One line, such as {@code {a: 1, b: {…}}}. */
  public static String preview(JsValue value) {
    return glance(value).preview();
  }

  private static Inspected inspect(JsValue value, int level, int levelsLeft) {
    if (!value.isObject()) {
      return primitive(value);
    }
    Inspectable peer = Inspectable.of(value);
    if (peer != null) {
      return peer.inspect();
    }
    var mirror = new Mirror(value);
    int width = levelsLeft == 0 ? 0 : WIDTHS[level];
    Content content = mirror.content(width);
    if (content instanceof Content.Plain && ReactElements.isElement(mirror)) {
      JsValue props = mirror.data("props");
      List<Named> members =
          levelsLeft > 0 && props.isObject()
              ? inspect(props, level, levelsLeft).members()
              : List.of();
      return new Inspected(Kind.ELEMENT, ReactElements.tagOf(mirror), members);
    }
    List<Named> members =
        width == 0 ? List.of() : membersOf(mirror, content, width, level + 1, levelsLeft - 1);
    return new Inspected(
        kindOf(content), previewOf(mirror, content, width == 0 ? null : members), members);
  }

  private static Inspected primitive(JsValue value) {
    if (value.isString()) {
      return Inspected.leaf(Kind.STRING, Primitives.quoted(value.abbreviated(MAX_TEXT)));
    }
    if (value.isBigInt()) {
      return Inspected.leaf(Kind.NUMBER, value.abbreviated(MAX_TEXT) + "n");
    }
    return Inspected.leaf(value.isNumber() ? Kind.NUMBER : Kind.KEYWORD, Primitives.plain(value));
  }

  private static List<Named> membersOf(
      Mirror mirror, Content content, int width, int level, int levelsLeft) {
    List<Named> members = new ArrayList<>();
    boolean more = false;
    switch (content) {
      case Content.Indexed indexed -> {
        long index = 0;
        for (Mirror.Item item : mirror.items(width)) {
          members.add(
              new Named(
                  Long.toString(index),
                  item.holes() == 0
                      ? inspect(item.value(), level, levelsLeft)
                      : Inspected.leaf(Kind.KEYWORD, "empty × " + item.holes())));
          index += Math.max(item.holes(), 1);
        }
        more = index < indexed.length();
      }
      case Content.Keyed keyed -> {
        for (Mirror.Entry entry : keyed.entries()) {
          String name = keyed.isMap() ? inspect(entry.key(), 0, 0).preview() : "" + members.size();
          members.add(new Named(name, inspect(entry.value(), level, levelsLeft)));
        }
        more = members.size() < keyed.size();
      }
      case Content.Promised(JsValue result, _) when result != null ->
          members.add(new Named("[[PromiseResult]]", inspect(result, level, levelsLeft)));
      default -> {
        for (Mirror.Property property : mirror.properties(width + 1)) {
          more = members.size() == width;
          if (!more) {
            members.add(
                new Named(
                    property.key().abbreviated(MAX_TEXT),
                    property.label() == null
                        ? inspect(property.value(), level, levelsLeft)
                        : Inspected.leaf(Kind.KEYWORD, property.label())));
          }
        }
      }
    }
    if (more) {
      members.add(new Named("…", MORE));
    }
    return List.copyOf(members);
  }

  private static Kind kindOf(Content content) {
    return switch (content) {
      case Content.Callable _ -> Kind.FUNCTION;
      case Content.Promised _ -> Kind.PROMISE;
      case Content.Failure _ -> Kind.ERROR;
      default -> Kind.OBJECT;
    };
  }

  /** With null for members, the object is too deep to be opened. */
  private static String previewOf(Mirror mirror, Content content, @Nullable List<Named> members) {
    return switch (content) {
      case Content.Callable(String kind) ->
          kind.equals("class") ? "class " + mirror.text("name") : "ƒ " + mirror.text("name") + "()";
      case Content.Failure _ -> errorText(mirror);
      case Content.Literal(String text) -> text;
      case Content.Boxed(JsValue boxed) -> mirror.className() + " {" + preview(boxed) + "}";
      case Content.Weak _ -> mirror.className() + " {…}";
      case Content.Promised(JsValue result, boolean rejected) ->
          result == null
              ? "Promise {<pending>}"
              : "Promise {<%s>%s}"
                  .formatted(
                      rejected ? "rejected" : "fulfilled",
                      members == null ? "" : ": " + nested(members.getFirst().value()));
      case Content.Indexed(long length) ->
          members == null
              ? mirror.className() + "(" + length + ")"
              : (length > PREVIEW_MEMBERS ? "(" + length + ") [" : "[") + list(members, null) + "]";
      case Content.Keyed(boolean isMap, int size, _) ->
          mirror.className()
              + "("
              + size
              + (members == null ? ")" : ") {" + list(members, isMap ? " => " : null) + "}");
      case Content.Iteration(String name) -> name + " {…}";
      case Content.Plain _ -> {
        String name = mirror.className();
        yield (name == null || name.equals("Object") ? "{" : name + " {")
            + (members == null ? "…" : list(members, ": "))
            + "}";
      }
    };
  }

  /** As {@code String(error)}, unless the program has changed what that does. */
  static String errorText(Mirror error) {
    String name = error.text("name");
    String message = error.text("message");
    return name.isEmpty() || message.isEmpty() ? name + message : name + ": " + message;
  }

  /** With a null separator, names are left out. */
  private static String list(List<Named> members, @Nullable String separator) {
    var list = new StringJoiner(", ");
    for (Named member : members.subList(0, Math.min(members.size(), PREVIEW_MEMBERS))) {
      list.add((separator == null ? "" : member.name() + separator) + nested(member.value()));
    }
    return members.size() > PREVIEW_MEMBERS ? list + ", …" : list.toString();
  }

  /** A member's preview, cut down to its brackets if it would crowd its owner's. */
  private static String nested(Inspected member) {
    String preview = member.preview();
    if (preview.length() <= 30 || member.kind() != Kind.OBJECT) {
      return preview;
    }
    return preview.endsWith("]") ? "[…]" : preview.endsWith("}") ? "{…}" : preview;
  }
}
