/**
 * Takes a program and its settings, and gives back its trace. The run happens in a worker process,
 * which can be stopped or killed whatever the program does.
 */
@NullMarked
package dev.fiberscope.simulation;

import org.jspecify.annotations.NullMarked;
