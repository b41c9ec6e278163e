package dev.fiberscope.ui.panel;

import static java.util.Objects.requireNonNull;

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
import java.util.EnumMap;
import java.util.Map;

/** The view of each panel. */
public final class PanelViews {
  private static final Map<Panel, PanelView> VIEWS = new EnumMap<>(Panel.class);

  static {
    VIEWS.put(Panel.PROGRAM, new ProgramView());
    VIEWS.put(Panel.TASK_QUEUE, new HeapView(Queue.TASK_QUEUE));
    VIEWS.put(Panel.TIMER_QUEUE, new HeapView(Queue.TIMER_QUEUE));
    VIEWS.put(Panel.STACK, new StackView());
    VIEWS.put(Panel.INSIDE, new InsideView());
    VIEWS.put(Panel.FIBERS, new FiberTreeView());
    VIEWS.put(Panel.LANES, new LanesView());
    VIEWS.put(Panel.LOOP, new LoopView());
    VIEWS.put(Panel.PAGE, new SideBySide(new PageView()));
    VIEWS.put(Panel.CONSOLE, new SideBySide(new ConsoleView()));
    VIEWS.put(Panel.WHY, new WhyView());
    VIEWS.put(Panel.COMPARE, new CompareView());
    VIEWS.put(Panel.VARIABLES, new VariablesView());
    VIEWS.put(Panel.TIMELINE, new TimelineView());
  }

  private PanelViews() {}

  public static PanelView of(Panel panel) {
    return requireNonNull(VIEWS.get(panel));
  }
}
