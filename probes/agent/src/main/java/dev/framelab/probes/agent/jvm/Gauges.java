package dev.framelab.probes.agent.jvm;

import dev.framelab.probes.agent.game.Libraries;
import dev.framelab.probes.agent.game.Overhead;
import dev.framelab.probes.agent.game.Watch;
import dev.framelab.probes.agent.stream.Lane;
import dev.framelab.probes.common.stream.Codes;
import dev.framelab.probes.jvm.Allocated;
import dev.framelab.probes.jvm.CollectorMeter;
import dev.framelab.probes.jvm.CpuClock;
import dev.framelab.probes.jvm.HeapChecks;
import dev.framelab.probes.jvm.WorkClock;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads the JVM's counters from one present to the next. Any thread may make it, and the thread
 * that presents uses it. A frame whose start it did not see gets no figures.
 */
final class Gauges {
  private final Watch watch;
  private final Overhead overhead;
  private final CollectorMeter collections = new CollectorMeter();
  private final WorkClock work = new WorkClock(CpuClock.open(Gauges::openCycles));
  private final boolean countsBytes = Allocated.bytes() >= 0;
  private volatile @Nullable HeapChecks checks;

  /** The thread that began this frame. Each thread has counters of its own. */
  private @Nullable Thread counted;

  private long bytesAtStart;
  private long overheadAtWork;

  /** The agent's time in this frame's work. Its time in a wait is in no busy time anyway. */
  private long probeNanos;

  Gauges(Watch watch) {
    this.watch = watch;
    overhead = watch.overhead();
  }

  WorkClock workClock() {
    return work;
  }

  /** Any thread may call it. */
  void checkHeapWith(HeapChecks made) {
    checks = made;
  }

  /** A wait has ended. */
  void work() {
    if (work.workingSince() < 0) {
      overheadAtWork = overhead.nanos();
      work.setWorking(true, watch.clock().now());
    }
  }

  /** A wait or the present begins. */
  void rest() {
    if (work.workingSince() >= 0) {
      probeNanos += overhead.nanos() - overheadAtWork;
      work.setWorking(false, watch.clock().now());
    }
  }

  void endFrame(Lane lane) {
    long offCpuNanos = work.endFrame();
    long bytes = overhead.gamesBytes();
    collections.read();
    if (Thread.currentThread().equals(counted)) {
      if (countsBytes) {
        lane.figure(Codes.ALLOCATED_BYTES, bytes - bytesAtStart, 0);
      }
      lane.figure(Codes.COLLECTIONS, collections.newPauses(), 0);
      lane.figure(Codes.COLLECTION_MILLIS, collections.newMillis(), 0);
      lane.figure(Codes.OFF_CPU_NANOS, offCpuNanos, 0);
      lane.figure(Codes.PROBE_NANOS, probeNanos, 0);
    }
    bytesAtStart = bytes;
    probeNanos = 0;
  }

  void beginFrame() {
    if (!Thread.currentThread().equals(counted)) {
      counted = Thread.currentThread();
      overhead.countBytesWith(Allocated::bytes);
      bytesAtStart = overhead.gamesBytes();
      collections.read();
    }
    work();
    HeapChecks known = checks;
    if (known != null
        && known.mayBeDue(watch.stream().frame(), collections)
        && known.isDue(collections)) {
      known.check(collections);
      work.countAsWork(watch.clock().now());
    }
  }

  private static Optional<LongSupplier> openCycles() {
    return Optional.of(Libraries.bridgeToLwjgl(LongSupplier.class, "ThreadCycles"));
  }
}
