/**
 * Says what a run is compared with, and joins the two into one reel. The window, the exporter and
 * the compare command share it.
 */
@NullMarked
package dev.fiberscope.ui.compare;

import org.jspecify.annotations.NullMarked;
