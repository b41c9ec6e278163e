package dev.fiberscope.ui.board;

import dev.fiberscope.story.Moment;
import dev.fiberscope.story.Panel;
import dev.fiberscope.ui.panel.Look;
import dev.fiberscope.ui.panel.PreparedRun;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the board is to show.
 *
 * @param caption null for the step's own sentence
 * @param asks whether a question is open or is yet to come, whose answer the future must not give
 *     away
 */
public record BoardState(
    PreparedRun prepared,
    Moment moment,
    Set<Panel> panels,
    @Nullable Caption caption,
    Look look,
    boolean asks) {}
