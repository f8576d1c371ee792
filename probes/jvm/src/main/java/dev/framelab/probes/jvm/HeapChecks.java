package dev.framelab.probes.jvm;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;

/**
 * Finds out what the game keeps, by running a full collection now and then. The JVM's own
 * collections cannot tell: there may be none for a long time, and most leave old garbage behind.
 */
public final class HeapChecks {
  private final CheckSchedule schedule = new CheckSchedule();
  private final Sampler sampler;
  private final RunClock clock;
  private final long warmup;
  private boolean possible = true;

  /** One thread calls the methods, between two frames. The warm-up's frames get no check. */
  public HeapChecks(Sampler sampler, RunClock clock, long warmup) {
    this.sampler = sampler;
    this.clock = clock;
    this.warmup = warmup;
  }

  /** Whether it is worth asking {@link #isDue}, which takes longer. */
  public boolean mayBeDue(long framesDone, CollectorMeter collections) {
    return possible
        && framesDone >= warmup
        && sampler.hasRecorded()
        && clock.isRunning()
        && schedule.mayBeDue(clock.now(), collections.newPauses() > 0);
  }

  public boolean isDue(CollectorMeter collections) {
    Runtime heap = Runtime.getRuntime();
    long used = heap.totalMemory() - heap.freeMemory();
    return schedule.isDue(clock.now(), used, collections.newPauses() > 0);
  }

  public void check(CollectorMeter collections) {
    long start = System.nanoTime();
    // With the clock stopped, the pause is in no frame's time. But the host can place no event
    // then, and a traced run needs its events more than its times.
    if (!sampler.traces()) {
      clock.stop();
    }
    HeapWire.Check event = new HeapWire.Check();
    event.begin();
    possible = collect(collections);
    event.keptBytes = leftByLastCollection();
    clock.resume();
    event.pauseNanos = System.nanoTime() - start;
    event.maxBytes = Runtime.getRuntime().maxMemory();
    if (possible) {
      event.commit();
      schedule.checked(clock.now(), event.keptBytes);
    }
  }

  /** Returns false, and does nothing, in a JVM where System.gc would not find all the garbage. */
  private static boolean collect(CollectorMeter collections) {
    if (JvmOptions.isOn("DisableExplicitGC") || JvmOptions.isOn("ExplicitGCInvokesConcurrent")) {
      return false;
    }
    try {
      collections.runUncounted(System::gc);
      return true;
    } catch (IllegalArgumentException noSuchOption) {
      return false;
    }
  }

  /** Unlike the heap's present size, it has nothing that was allocated since. */
  private static long leftByLastCollection() {
    long bytes = 0;
    for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
      MemoryUsage left = pool.getType() == MemoryType.HEAP ? pool.getCollectionUsage() : null;
      bytes += left == null ? 0 : left.getUsed();
    }
    return bytes;
  }
}
