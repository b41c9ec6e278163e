package dev.fiberscope.ui.draw;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javafx.css.CssParser;
import javafx.scene.paint.Color;

/** A set of colours. One style sheet serves both the window's controls and the drawn panels. */
public enum Theme {
  DARK,
  LIGHT,
  /** The most contrast, for a washed-out screen. */
  PROJECTOR;

  private static final Map<Theme, Map<Ink, Color>> COLOURS = new ConcurrentHashMap<>();

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  public URL styleSheet() {
    return requireNonNull(Theme.class.getResource(id() + ".css"));
  }

  public Color colour(Ink ink) {
    return requireNonNull(COLOURS.computeIfAbsent(this, Theme::readColours).get(ink));
  }

  private Map<Ink, Color> readColours() {
    Map<String, Object> values = new HashMap<>();
    try {
      new CssParser()
          .parse(styleSheet()).getRules().stream()
              .flatMap(rule -> rule.getDeclarations().stream())
              .forEach(line -> values.put(line.getProperty(), line.getParsedValue().getValue()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Map<Ink, Color> colours = new EnumMap<>(Ink.class);
    for (Ink ink : Ink.values()) {
      Object inPalette = requireNonNull(values.get("-" + ink.styleName()));
      colours.put(ink, (Color) requireNonNull(values.get(inPalette.toString())));
    }
    return colours;
  }
}
