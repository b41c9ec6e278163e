package dev.fiberscope.trace.state;

import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.Job.Station;
import io.vavr.collection.HashMap;
import io.vavr.collection.Map;
import io.vavr.collection.SortedSet;
import io.vavr.collection.TreeSet;
import java.util.Comparator;

/** The jobs that wait, each at its station. */
public record JobQueues(Map<Integer, Waiting> byId, Map<Station, SortedSet<Waiting>> byStation) {
  static final JobQueues EMPTY = new JobQueues(HashMap.empty(), HashMap.empty());

  private static final SortedSet<Waiting> NONE =
      TreeSet.empty(Comparator.comparingDouble(Waiting::rank).thenComparingInt(Waiting::since));

  /** A job that has been at its station since a step. */
  public record Waiting(Job job, Station station, int since) {
    private double rank() {
      return station == Station.WAITING || station == Station.INPUT
          ? job.due()
          : job.kind() == Job.Kind.CONTINUATION ? -1 : 0;
    }
  }

  /** The jobs at a station, with the next to leave first. */
  public SortedSet<Waiting> at(Station station) {
    return byStation.getOrElse(station, NONE);
  }

  JobQueues add(Job job, Station station, int step) {
    var waiting = new Waiting(job, station, step);
    return new JobQueues(
        byId.put(job.id(), waiting), byStation.put(station, at(station).add(waiting)));
  }

  /** A task that only changes its priority keeps its age. */
  JobQueues move(int job, Station station, int step) {
    return byId.get(job)
        .map(
            old ->
                remove(job)
                    .add(
                        old.job(),
                        station,
                        old.station() == Station.WAITING || old.station() == Station.IDLE
                            ? step
                            : old.since()))
        .getOrElse(this);
  }

  JobQueues remove(int job) {
    return byId.get(job)
        .map(
            gone ->
                new JobQueues(
                    byId.remove(job),
                    byStation.put(gone.station(), at(gone.station()).remove(gone))))
        .getOrElse(this);
  }
}
