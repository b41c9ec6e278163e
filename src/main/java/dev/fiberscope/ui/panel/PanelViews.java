package dev.fiberscope.ui.panel;

import dev.fiberscope.story.Panel;
import dev.fiberscope.trace.SchedulerEvent.Queue;
import dev.fiberscope.ui.panel.compare.CompareView;
import dev.fiberscope.ui.panel.compare.SideBySide;
import dev.fiberscope.ui.panel.fiber.FiberTreeView;
import dev.fiberscope.ui.panel.heap.HeapView;
import dev.fiberscope.ui.panel.loop.LoopView;
import dev.fiberscope.ui.panel.page.PageView;
import dev.fiberscope.ui.panel.timeline.TimelineView;
import dev.fiberscope.ui.panel.value.ConsoleView;
import dev.fiberscope.ui.panel.value.VariablesView;

/** The view of each panel. */
public final class PanelViews {
  private PanelViews() {}

  /** A view keeps no state, so a new one is as good as any other. */
  public static PanelView of(Panel panel) {
    return switch (panel) {
      case PROGRAM -> new ProgramView();
      case TASK_QUEUE -> new HeapView(Queue.TASK_QUEUE);
      case TIMER_QUEUE -> new HeapView(Queue.TIMER_QUEUE);
      case STACK -> new StackView();
      case INSIDE -> new InsideView();
      case FIBERS -> new FiberTreeView();
      case LANES -> new LanesView();
      case LOOP -> new LoopView();
      case PAGE -> new SideBySide(new PageView());
      case CONSOLE -> new SideBySide(new ConsoleView());
      case WHY -> new WhyView();
      case COMPARE -> new CompareView();
      case VARIABLES -> new VariablesView();
      case TIMELINE -> new TimelineView();
    };
  }
}
