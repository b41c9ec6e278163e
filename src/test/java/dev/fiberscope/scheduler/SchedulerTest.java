package dev.fiberscope.scheduler;

import static dev.fiberscope.trace.Priority.LOW;
import static dev.fiberscope.trace.Priority.NORMAL;
import static dev.fiberscope.trace.Priority.USER_BLOCKING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.trace.Priority;
import dev.fiberscope.trace.SchedulerEvent.Queue;
import dev.fiberscope.trace.SchedulerEvent.TaskStarted;
import dev.fiberscope.trace.TaskInfo;
import dev.fiberscope.trace.Trace;
import dev.fiberscope.trace.Transcript;
import dev.fiberscope.trace.state.Heaps;
import dev.fiberscope.trace.state.Replay;
import dev.fiberscope.trace.timeline.Timeline;
import dev.fiberscope.trace.timeline.Track;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SchedulerTest {
  private final FakeHost host = new FakeHost();
  private final Scheduler scheduler = host.scheduler(new SchedulerTraits(true, false));

  @ParameterizedTest
  @CsvSource({"4.999, 1", "5, 2"})
  void aSliceEndsAtFiveMilliseconds(double firstTask, int slices) {
    scheduler.scheduleCallback(NORMAL, host.taking(firstTask), 0);
    scheduler.scheduleCallback(NORMAL, host.taking(0), 0);
    assertThat(new Timeline(host.runToEnd()).spans(Track.SLICES)).hasSize(slices);
  }

  @ParameterizedTest
  @CsvSource({"4999, 4999.000 run #1", "5000, 5000.000 run #1 timed-out"})
  void aNormalTaskExpiresAfterFiveSeconds(double wait, String line) {
    scheduler.scheduleCallback(NORMAL, host.taking(0), 0);
    host.work(wait);
    assertThat(transcript().get(1)).isEqualTo(line);
  }

  @Test
  void aDelayedUrgentTaskCutsInBetweenTheRunsOfAnother() {
    scheduler.scheduleCallback(LOW, host.taking(5, 5), 0);
    scheduler.scheduleCallback(USER_BLOCKING, host.taking(1), 3);
    scheduler.cancelCallback(scheduler.scheduleCallback(NORMAL, host.taking(1), 0));
    assertThat(transcript())
        .containsExactly(
            "0.000 schedule #1 Low",
            "0.000 schedule #2 UserBlocking delay 3",
            "0.000 schedule #3 Normal",
            "0.000 cancel #3",
            "0.000 run #1",
            "5.000 yield #1",
            "5.000 run #2",
            "6.000 done #2",
            "6.000 run #1",
            "11.000 done #1");
  }

  @ParameterizedTest
  @CsvSource({"true, 3", "false, 1"})
  void whetherAContinuationEndsTheSliceIsATrait(boolean endsSlice, int slices) {
    host.scheduler(new SchedulerTraits(endsSlice, false))
        .scheduleCallback(NORMAL, host.taking(1, 1, 1), 0);
    assertThat(new Timeline(host.runToEnd()).spans(Track.SLICES)).hasSize(slices);
  }

  /** Sizes on both sides of where single swaps stop being recorded. */
  @ParameterizedTest
  @ValueSource(ints = {7, 63, 64, 500})
  void theReplayedHeapIsInOrderWheneverATaskStarts(int tasks) {
    var random = new Random(tasks);
    for (int count = 0; count < tasks; count++) {
      double delay = random.nextInt(3) == 0 ? random.nextInt(40) : 0;
      scheduler.scheduleCallback(
          Priority.ofLevel(1 + random.nextInt(5)), host.taking(random.nextInt(3), 1), delay);
    }
    Trace trace = host.runToEnd();
    var replay = new Replay(trace);
    int starts = 0;
    for (int step = 0; step < trace.size(); step++) {
      if (trace.event(step) instanceof TaskStarted started) {
        starts++;
        Heaps heaps = replay.at(step).scheduler().heaps();
        assertThat(heaps.taskQueue().getFirst().id()).isEqualTo(started.task());
        Arrays.stream(Queue.values()).forEach(queue -> assertInOrder(heaps.of(queue), queue));
      }
    }
    assertThat(starts).isEqualTo(2 * tasks);
  }

  private static void assertInOrder(List<TaskInfo> heap, Queue queue) {
    var order =
        Comparator.<TaskInfo>comparingDouble(task -> task.sortIndex(queue))
            .thenComparingInt(TaskInfo::id);
    assertThat(
            IntStream.range(1, heap.size())
                .filter(slot -> order.compare(heap.get((slot - 1) / 2), heap.get(slot)) >= 0))
        .isEmpty();
  }

  private List<String> transcript() {
    return Transcript.of(host.runToEnd()).stream().map(Object::toString).toList();
  }
}
