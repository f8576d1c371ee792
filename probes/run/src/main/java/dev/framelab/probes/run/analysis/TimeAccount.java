package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.CodeLine;
import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.HandOff;
import dev.framelab.probes.run.model.Outline;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.run.model.Samples;
import dev.framelab.probes.run.model.Span;
import dev.framelab.probes.run.model.StackSample;
import dev.framelab.probes.run.model.StackSample.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Where one thread's busy time in one frame went, in nanoseconds. The processor's clock says how
 * long the thread ran. The rest is shared out by what the sampler saw, and a part goes to the
 * program only where there is evidence for that.
 */
final class TimeAccount {
  /** Where other programs took more than this, no wait can be told from a wait for them. */
  private static final double SWAMPED = 0.75;

  /** How long after its last pause a call of System.gc may still take to return. */
  private static final long COLLECTING_RETURNS_NANOS = 200_000_000;

  final long busy;
  long worked;
  long blocked;
  long collecting;
  long loading;

  /** Waiting for the graphics driver or the GPU. */
  long driver;

  /** Waiting for a processor while the program's other threads had them all. */
  long crowded;

  /** Lost to other programs. */
  long lost;

  /** The thread's own samples in its spans of work. */
  final List<StackSample> seen = new ArrayList<>();

  /** Those of the game's own threads, where they were running. */
  final List<StackSample> rivals = new ArrayList<>();

  /** The longest pause of the collector in those spans. */
  @Nullable StackSample pause;

  private long paused;
  private long left;

  /** The share of a wait for other threads that would have remained on a machine left alone. */
  private double free = 1;

  TimeAccount(Run run, FrameRecord frame, int thread) {
    busy = frame.spans().busyNanos(thread);
    left = Math.min(busy, Math.max(0, frame.offCpuNanos(thread)));
    worked = busy - left;
    boolean draws = run.has(Capability.SWAP) && thread == HandOff.RENDER;
    List<Span> work = frame.spans().outermostWork(thread);
    if (!work.isEmpty()
        && run.samples().cover(work.get(0).start(), work.get(work.size() - 1).end())) {
      gather(run, work, thread);
      takeMeasured(run.samples());
      driver = draws ? take(frame.get(Counter.GPU_NANOS)) : 0;
      takeRest(run, draws);
    } else if (draws) {
      driver = take(frame.get(Counter.GPU_NANOS));
    }
  }

  /** The time that was certainly the program's own doing. */
  long own() {
    return worked + blocked + collecting + loading + driver + crowded;
  }

  /** Whether the call is inside one of the engine's loads. */
  static boolean loads(StackSample sample) {
    for (CodeLine line : sample.stack()) {
      if (line.type().equals("dev.framelab.engine.Assets") && line.method().startsWith("load")) {
        return true;
      }
    }
    return false;
  }

  /** Whether it was taken inside a call to OpenGL. */
  static boolean isInDriver(StackSample sample) {
    if (sample.state() != State.NATIVE) {
      return false;
    }
    for (int i = sample.stack().size() - 1; i >= 0; i--) {
      String type = sample.stack().get(i).type();
      // LWJGL reaches some functions through its own package "system", and through Java's.
      if (!type.startsWith("org.lwjgl.system.")
          && !type.startsWith("java.lang.")
          && !type.startsWith("jdk.internal.")) {
        return type.startsWith("org.lwjgl.opengl") || type.startsWith("org.lwjgl.egl.");
      }
    }
    return false;
  }

  /** Whether it was taken in other native code, such as a file's read. */
  static boolean isInSystem(StackSample sample) {
    return sample.state() == State.NATIVE && !isInDriver(sample);
  }

  /** The call of System.gc, on any thread, that a pause was for. */
  static Optional<StackSample> askedFor(StackSample pause, Samples samples) {
    return samples.between(pause.end() - 1, pause.end() + COLLECTING_RETURNS_NANOS).stream()
        .filter(call -> call.state() == State.COLLECTING && call.end() - call.nanos() < pause.end())
        .findFirst();
  }

  /** The time of the samples in that state. */
  long nanos(State state) {
    return sum(sample -> sample.state() == state);
  }

  long sum(Predicate<StackSample> which) {
    long total = 0;
    for (StackSample sample : seen) {
      total += which.test(sample) ? sample.nanos() : 0;
    }
    return total;
  }

  private void gather(Run run, List<Span> work, int thread) {
    Samples samples = run.samples();
    String name = run.outline().threads().get(thread).name();
    for (Span span : work) {
      for (StackSample sample : samples.between(span.start(), span.end())) {
        if (sample.state() == State.PAUSED) {
          paused += sample.nanosAfter(span.start());
          pause = pause == null || sample.nanos() > pause.nanos() ? sample : pause;
        } else if (sample.thread().equals(name)) {
          seen.add(sample);
        } else if (sample.state() == State.RUNNING
            && !makesFrames(run.outline(), sample.thread())) {
          rivals.add(sample);
        }
      }
    }
    double taken = samples.takenByOthers(work.get(0).start(), work.get(work.size() - 1).end());
    free = taken > SWAMPED ? 0 : 1 - taken;
  }

  private static boolean makesFrames(Outline outline, String thread) {
    return outline.threads().stream()
        .limit(outline.frameThreads())
        .anyMatch(track -> track.name().equals(thread));
  }

  private boolean rivalsFillTheProcessors(Run run) {
    return run.program() != null
        && rivals.stream().map(StackSample::thread).distinct().count()
            >= Math.max(1, run.program().machine().processors());
  }

  /** A game that asks for a collection, or waits for a lock, answers for all of that time. */
  private void takeMeasured(Samples samples) {
    // These were measured, so they count even where a coarse clock has the thread running.
    long stopped =
        Math.min(busy, nanos(State.SLEEPING) + nanos(State.WAITING) + nanos(State.COLLECTING));
    left = Math.max(left, stopped);
    worked = busy - left;
    boolean asked = pause != null && askedFor(pause, samples).isPresent();
    collecting = asked ? take(Math.max(paused, nanos(State.COLLECTING))) : takeShared(paused);
    long forLoads = sum(sample -> sample.state() == State.WAITING && loads(sample));
    blocked = take(nanos(State.SLEEPING) + nanos(State.WAITING) - forLoads);
    loading = takeShared(forLoads);
  }

  /** Shares out the time off the processor that no measurement explains. */
  private void takeRest(Run run, boolean draws) {
    if (draws) {
      driver += takeShared(left);
      return;
    }
    if (seen.stream().anyMatch(TimeAccount::loads)) {
      loading += takeShared(left);
    }
    blocked += takeInNative(TimeAccount::isInSystem);
    driver += takeInNative(TimeAccount::isInDriver);
    // A thread in Java code that is not running is ready to. But the shortest waits are not
    // recorded, so where there are others the rest may be more of them.
    if (free < 1 || nanos(State.WAITING) + nanos(State.SLEEPING) == 0) {
      crowded = rivalsFillTheProcessors(run) ? takeShared(left) : 0;
      lost += take(left);
    }
  }

  /** One sample in native code may be chance. More mean a wait there, such as for a file. */
  private long takeInNative(Predicate<StackSample> which) {
    return seen.stream().filter(which).count() > 1 ? takeShared(sum(which)) : 0;
  }

  private long take(long nanos) {
    long taken = Math.max(0, Math.min(left, nanos));
    left -= taken;
    return taken;
  }

  /** Takes a wait for other threads or the system, which a busy machine makes longer. */
  private long takeShared(long nanos) {
    long taken = take(nanos);
    long own = Math.round(taken * free);
    lost += taken - own;
    return own;
  }
}
