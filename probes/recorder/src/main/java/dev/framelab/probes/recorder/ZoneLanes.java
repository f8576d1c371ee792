package dev.framelab.probes.recorder;

import dev.framelab.engine.profile.hook.Hook;
import dev.framelab.probes.jvm.RunClock;
import dev.framelab.probes.jvm.ZoneStack;
import dev.framelab.probes.recorder.wire.MarksMessage;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Gives each thread that opens zones a lane, of which there are only so many. The lane of a thread
 * that has ended goes to a later thread. Any thread may call it.
 */
final class ZoneLanes {
  private final Lane[] lanes = new Lane[MarksMessage.MAX_LANES];
  private final RunClock clock;
  private final Function<Lane, ZoneStack.Complaints> complaints;
  private volatile int count;

  /** False from a search that found no lane until a thread ends, so that few searches are made. */
  private volatile boolean mayHaveRoom = true;

  /** One thread's zones. Its owner is guarded by the lock of the lanes. */
  final class Lane {
    final ZoneRing closed = new ZoneRing();
    final ZoneStack stack =
        new ZoneStack(Hook.MAX_ZONES, clock::now, closed, complaints.apply(this));

    /** The name of the first thread that had it. */
    final String name;

    /** Whether threads of other names have had it since. */
    volatile boolean shared;

    volatile String ownersName;
    private @Nullable Thread owner;

    private Lane(String name) {
      this.name = name;
      ownersName = name;
    }
  }

  /** Lane 0 is made at once, for the application thread, which keeps it. */
  ZoneLanes(RunClock clock, Function<Lane, ZoneStack.Complaints> complaints) {
    this.clock = clock;
    this.complaints = complaints;
    lanes[0] = new Lane("application");
    count = 1;
  }

  int count() {
    return count;
  }

  Lane get(int index) {
    return lanes[index];
  }

  /** Returns a lane for the calling thread, or null if living threads have them all. */
  @Nullable Lane claim() {
    return mayHaveRoom ? search(Thread.currentThread()) : null;
  }

  /** Frees the lanes of the threads that have ended, and reports the zones that they left open. */
  synchronized void freeEnded() {
    for (int i = 1; i < count; i++) {
      Thread owner = lanes[i].owner;
      if (owner != null && !owner.isAlive()) {
        lanes[i].stack.threadEnded();
        lanes[i].owner = null;
        mayHaveRoom = true;
      }
    }
  }

  /** Threads that differ only in their numbers do the same job, so they follow each other. */
  private synchronized @Nullable Lane search(Thread caller) {
    freeEnded();
    String name = caller.getName();
    Lane free = null;
    for (int i = 1; i < count; i++) {
      if (lanes[i].owner == null) {
        free = lanes[i];
        if (withoutNumbers(free.name).equals(withoutNumbers(name))) {
          return give(free, caller);
        }
      }
    }
    if (count < lanes.length) {
      int index = count;
      lanes[index] = new Lane(name);
      count = index + 1;
      return give(lanes[index], caller);
    }
    mayHaveRoom = free != null;
    return free == null ? null : give(free, caller);
  }

  private static Lane give(Lane lane, Thread caller) {
    lane.owner = caller;
    lane.ownersName = caller.getName();
    lane.shared = lane.shared || !lane.name.equals(lane.ownersName);
    return lane;
  }

  private static String withoutNumbers(String name) {
    return name.replaceAll("\\d+", "");
  }
}
