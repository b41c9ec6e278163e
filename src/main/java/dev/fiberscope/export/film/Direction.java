package dev.fiberscope.export.film;

import dev.fiberscope.export.video.FrameSize;
import dev.fiberscope.story.Panel;
import dev.fiberscope.story.pace.Pacing;
import dev.fiberscope.ui.panel.Look;
import java.util.Set;

/**
 * How a film looks and how fast it goes.
 *
 * @param panels empty for the chapter's, or else those that fit
 */
public record Direction(
    FrameSize size,
    Look look,
    Set<Panel> panels,
    Captions captions,
    Pacing.Detail detail,
    double speed) {}
