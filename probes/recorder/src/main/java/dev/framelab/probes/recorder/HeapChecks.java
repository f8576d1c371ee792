package dev.framelab.probes.recorder;

import com.sun.management.HotSpotDiagnosticMXBean;
import dev.framelab.probes.common.steering.Measurement;
import dev.framelab.probes.jvm.RunClock;
import dev.framelab.probes.recorder.wire.HeapWire;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds out what the game keeps, by running a full collection now and then. The JVM's own
 * collections cannot tell: there may be none for a long time, and most leave old garbage behind.
 */
final class HeapChecks {
  private static final String FREE_RATIO = "MaxHeapFreeRatio";

  private static final int MOST_FRAMES_PUT_OFF = 5;

  private final CheckSchedule schedule = new CheckSchedule();
  private final Sampler sampler;
  private final long warmup;
  private boolean possible = true;
  private int putOff;

  HeapChecks(Sampler sampler, @Nullable Measurement measurement) {
    this.sampler = sampler;
    warmup = measurement == null ? Measurement.DEFAULT_WARMUP : measurement.warmup();
  }

  /** Render thread, between two frames. */
  void afterFrame(FrameRecorder frames) {
    RunClock clock = frames.clock();
    long now = clock.now();
    boolean collected = frames.collections.justCollected();
    if (possible
        && frames.framesDone() >= warmup
        && sampler.hasRecorded()
        && clock.isRunning()
        && schedule.mayBeDue(now, collected)) {
      frames.enterProbe();
      Runtime heap = Runtime.getRuntime();
      if (schedule.isDue(now, heap.totalMemory() - heap.freeMemory(), collected)) {
        checkAtAGoodMoment(frames);
      }
      frames.leaveProbe();
    }
  }

  /**
   * A sleep or a wait for a lock goes on while the clock stands still, and would seem shorter than
   * it was. So a check waits until the game is between its hooks, unless it never is.
   */
  private void checkAtAGoodMoment(FrameRecorder frames) {
    try {
      if (frames.applicationGate.close() || putOff >= MOST_FRAMES_PUT_OFF) {
        putOff = 0;
        check(frames.clock(), frames.collections);
      } else {
        putOff++;
      }
    } finally {
      frames.applicationGate.open();
    }
  }

  private void check(RunClock clock, CollectorMeter collections) {
    long start = System.nanoTime();
    // With the clock stopped, the pause is in no frame's time. But the host can place no event
    // then, and a traced run needs its events more than its times.
    if (!HeapEvents.TRACING) {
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
    try {
      HotSpotDiagnosticMXBean jvm =
          ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
      for (String option : List.of("DisableExplicitGC", "ExplicitGCInvokesConcurrent")) {
        if (Boolean.parseBoolean(jvm.getVMOption(option).getValue())) {
          return false;
        }
      }
      // A full collection would shrink the heap, and the game would then be collected more often.
      String usualRatio = jvm.getVMOption(FREE_RATIO).getValue();
      jvm.setVMOption(FREE_RATIO, "100");
      collections.collectUncounted();
      jvm.setVMOption(FREE_RATIO, usualRatio);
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
