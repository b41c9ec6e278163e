package dev.fiberscope.export.film;

import dev.fiberscope.story.Card;
import org.jspecify.annotations.Nullable;

/**
 * The picture moves from {@code start} to {@code arrival}, and is then still. They are seconds of a
 * film.
 *
 * @param chapter its index in {@link Film#chapters}, or -1 before the first
 * @param card the chapter's, if this beat begins one
 */
public record FilmBeat(
    double start, double arrival, double end, int chapter, @Nullable Card card) {}
