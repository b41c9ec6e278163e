package dev.fiberscope.trace.state;

import static java.util.Objects.requireNonNull;

import dev.fiberscope.trace.Bisection;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Event;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.LoopEvent.JobAdded;
import dev.fiberscope.trace.LoopEvent.JobEnded;
import dev.fiberscope.trace.LoopEvent.JobStarted;
import dev.fiberscope.trace.PromiseEvent;
import dev.fiberscope.trace.PromiseEvent.Adopted;
import dev.fiberscope.trace.PromiseEvent.Made;
import dev.fiberscope.trace.PromiseEvent.Role;
import dev.fiberscope.trace.PromiseEvent.Settled;
import dev.fiberscope.trace.PromiseEvent.Subscribed;
import dev.fiberscope.trace.Trace;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The life of each promise of a run, as the steps at which things happen to it. */
public final class Promises {
  private static final int NEVER = Integer.MAX_VALUE;

  /** One promise. */
  public static final class Life {
    private final int id;
    private final int madeAt;
    private final List<Reaction> reactions = new ArrayList<>(1);
    private final List<Reaction> inputs = new ArrayList<>(0);
    private int adoptedAt = NEVER;
    private int settledAt = NEVER;

    private Life(int id, int madeAt) {
      this.id = id;
      this.madeAt = madeAt;
    }

    public int id() {
      return id;
    }

    /** The step of its {@link Made}, or of the {@link Subscribed} that returned it. */
    public int madeAt() {
      return madeAt;
    }

    /** Past the end of the run if it never adopts another. */
    public int adoptedAt() {
      return adoptedAt;
    }

    /** Past the end of the run if it never settles. */
    public int settledAt() {
      return settledAt;
    }

    /** Those that it has been given by a step, in the order in which they run. */
    public List<Reaction> reactionsAt(int step) {
      return addedBy(reactions, step);
    }

    /** For a combinator, the reactions by which other promises report to it. */
    public List<Reaction> inputsAt(int step) {
      return addedBy(inputs, step);
    }

    private static List<Reaction> addedBy(List<Reaction> all, int step) {
      return Collections.unmodifiableList(
          all.subList(0, Bisection.first(all.size(), at -> all.get(at).addedAt > step)));
    }
  }

  /** How far a reaction has got. */
  public enum Stage {
    WAITING,
    QUEUED,
    RUNNING,
    DONE
  }

  /** One reaction, and the microtask that it becomes. */
  public static final class Reaction {
    private final Subscribed event;
    private final int addedAt;
    private int queuedAt = NEVER;
    private int startedAt = NEVER;
    private int endedAt = NEVER;
    private boolean passesOn;

    private Reaction(Subscribed event, int addedAt) {
      this.event = event;
      this.addedAt = addedAt;
    }

    public Subscribed event() {
      return event;
    }

    public int addedAt() {
      return addedAt;
    }

    public Stage stageAt(int step) {
      if (step < startedAt) {
        return step < queuedAt ? Stage.WAITING : Stage.QUEUED;
      }
      return step < endedAt ? Stage.RUNNING : Stage.DONE;
    }

    /**
     * Whether by a step it has turned out to have no handler for the way that its promise ended.
     */
    public boolean isSkippedAt(int step) {
      return passesOn && step >= queuedAt;
    }
  }

  private Trace trace;
  private final List<Life> lives = new ArrayList<>();

  /** The steps that are about a promise, and the reaction of each that is about one. */
  private final NavigableMap<Integer, Life> subjects = new TreeMap<>();

  private final Map<Integer, Reaction> reactionsByStep = new HashMap<>();
  private final Map<Integer, Reaction> reactionsByJob = new HashMap<>();
  private final Deque<Reaction> setOff = new ArrayDeque<>();
  private @Nullable Reaction running;

  Promises(Trace trace) {
    this.trace = trace;
  }

  void growTo(Trace longer) {
    trace = longer;
  }

  /** Those that have been made by a step, in order. */
  public List<Life> madeBy(int step) {
    return Collections.unmodifiableList(
        lives.subList(0, Bisection.first(lives.size(), at -> lives.get(at).madeAt > step)));
  }

  public Life get(int id) {
    return lives.get(id - 1);
  }

  /** The last step up to this one that is about a promise, with that promise. */
  public Optional<Map.Entry<Integer, Life>> latest(int step) {
    return Optional.ofNullable(subjects.floorEntry(step));
  }

  /** The reaction that a step adds, queues or starts. */
  public Optional<Reaction> reactionOf(int step) {
    return Optional.ofNullable(reactionsByStep.get(step));
  }

  /** The code that stands for a promise, such as {@code fetch('/user')} or {@code .then(show)}. */
  public String codeOf(int id) {
    return switch (trace.event(get(id).madeAt)) {
      case Subscribed(int source, Role role, Callee callback, _) ->
          "%s.%s(%s)"
              .formatted(
                  source == id - 1 ? "" : "#" + source,
                  role.name().toLowerCase(Locale.ROOT),
                  callback == null || callback.name().isEmpty() ? "…" : callback.name());
      case Event made -> ((Made) made).maker();
    };
  }

  void meet(Event event, int step) {
    switch (event) {
      case PromiseEvent change -> meet(change, step);
      case JobAdded(Job job, _) when !setOff.isEmpty() -> {
        Reaction reaction = setOff.remove();
        reaction.queuedAt = step;
        reaction.passesOn = job.callback() == null && reaction.event.callback() != null;
        reactionsByJob.put(job.id(), reaction);
        note(reaction, step);
      }
      case JobStarted(Job job) when reactionsByJob.containsKey(job.id()) -> {
        running = requireNonNull(reactionsByJob.remove(job.id()));
        running.startedAt = step;
        note(running, step);
      }
      case JobEnded _ when running != null -> {
        running.endedAt = step;
        running = null;
      }
      default -> setOff.clear();
    }
  }

  private void meet(PromiseEvent event, int step) {
    setOff.clear();
    if (event instanceof Made) {
      lives.add(new Life(event.promise(), step));
    }
    Life life = get(event.promise());
    subjects.put(step, life);
    switch (event) {
      case Made _ -> {}
      case Adopted _ -> life.adoptedAt = step;
      case Settled _ -> {
        life.settledAt = step;
        setOff.addAll(life.reactions);
      }
      case Subscribed subscribed -> {
        var reaction = new Reaction(subscribed, step);
        life.reactions.add(reaction);
        note(reaction, step);
        if (subscribed.target() > lives.size()) {
          lives.add(new Life(subscribed.target(), step));
        } else if (subscribed.role() == Role.COMBINE) {
          get(subscribed.target()).inputs.add(reaction);
        }
        if (life.settledAt < step) {
          setOff.add(reaction);
        }
      }
    }
  }

  private void note(Reaction reaction, int step) {
    reactionsByStep.put(step, reaction);
    subjects.put(step, get(reaction.event.promise()));
  }
}
