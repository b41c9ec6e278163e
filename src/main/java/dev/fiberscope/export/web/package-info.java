/**
 * Web pages that need nothing else: the player of a lesson, and the index of a site. Their scripts
 * only paint and take input.
 */
@NullMarked
package dev.fiberscope.export.web;

import org.jspecify.annotations.NullMarked;
