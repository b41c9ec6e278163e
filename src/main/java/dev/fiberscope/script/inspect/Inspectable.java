package dev.fiberscope.script.inspect;

import dev.fiberscope.trace.Inspected;

/** The Java peer of an object that knows better than its properties how it should be shown. */
public interface Inspectable {
  /** Must run none of the program's code. The console prints the preview. */
  Inspected inspect();
}
