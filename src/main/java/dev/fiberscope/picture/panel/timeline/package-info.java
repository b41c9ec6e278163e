/**
 * The timeline panel: a row for each kind of span, along an axis of virtual time. It follows the
 * playhead unless the person has zoomed.
 */
@NullMarked
package dev.fiberscope.picture.panel.timeline;

import org.jspecify.annotations.NullMarked;
