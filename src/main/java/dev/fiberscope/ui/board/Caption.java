package dev.fiberscope.ui.board;

/**
 * Words to show in place of the step's own sentence, such as a chapter's.
 *
 * @param heading may be empty
 */
public record Caption(String heading, String text) {}
