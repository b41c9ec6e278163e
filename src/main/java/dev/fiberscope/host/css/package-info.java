/**
 * Reads style sheets, and gives each element of the DOM its computed style. The result is a page as
 * plain data, which is made again only where the DOM has changed.
 */
@NullMarked
package dev.fiberscope.host.css;

import org.jspecify.annotations.NullMarked;
