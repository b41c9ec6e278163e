/**
 * The commit phase, which changes the page and runs effects without a pause. Start at {@link
 * dev.fiberscope.reconciler.commit.CommitRoot}.
 */
@NullMarked
package dev.fiberscope.reconciler.commit;

import org.jspecify.annotations.NullMarked;
