/**
 * The web APIs that a program has on both hosts: events, aborting, cloning and fetch. It also turns
 * the host's objects into JavaScript ones, making each class only when it is first needed.
 */
@NullMarked
package dev.fiberscope.script.web;

import org.jspecify.annotations.NullMarked;
