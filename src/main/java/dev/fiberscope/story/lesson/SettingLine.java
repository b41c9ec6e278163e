package dev.fiberscope.story.lesson;

import dev.fiberscope.trace.Place;

/** A setting where a lesson asks for it. Only the simulation knows whether there is such a one. */
public record SettingLine(String name, String value, Place place) {}
