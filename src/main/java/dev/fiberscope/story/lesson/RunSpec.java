package dev.fiberscope.story.lesson;

import java.util.Map;

/**
 * A run that a lesson asks for.
 *
 * @param settings by the names that flags use; they override the program's header
 */
public record RunSpec(Source program, Map<String, String> settings) {}
