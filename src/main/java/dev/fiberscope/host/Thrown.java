package dev.fiberscope.host;

import dev.fiberscope.trace.Place;
import org.jspecify.annotations.Nullable;

/**
 * What a program threw or rejected with.
 *
 * @param value the JavaScript value, which the host only hands back to the program
 * @param text the value as {@code String(value)}
 */
public record Thrown(Object value, String text, @Nullable Place place) {}
