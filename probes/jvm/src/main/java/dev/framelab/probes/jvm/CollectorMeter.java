package dev.framelab.probes.jvm;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** Counts the garbage collector's pauses from one frame to the next, without allocating. */
public final class CollectorMeter {
  private static final String FREE_RATIO = "MaxHeapFreeRatio";
  private static final AtomicLong OWN_PAUSES = new AtomicLong();
  private static final AtomicLong OWN_MILLIS = new AtomicLong();

  /** ZGC and Shenandoah list their concurrent work apart from their pauses, as "Cycles". */
  private final GarbageCollectorMXBean[] collectors =
      ManagementFactory.getGarbageCollectorMXBeans().stream()
          .filter(collector -> !collector.getName().endsWith("Cycles"))
          .toArray(GarbageCollectorMXBean[]::new);

  private long pauses;
  private long millis;
  private long newPauses;
  private long newMillis;

  /** Takes what has happened since the last call. */
  public void read() {
    long pausesNow = totalPauses();
    long millisNow = pausesNow == pauses ? millis : totalMillis();
    // A total falls if it was last read before another thread had taken its own collection off.
    newPauses = Math.max(0, pausesNow - pauses);
    newMillis = Math.max(0, millisNow - millis);
    pauses = pausesNow;
    millis = millisNow;
  }

  /** How many pauses the last {@link #read} found. */
  public long newPauses() {
    return newPauses;
  }

  /** Their length together. */
  public long newMillis() {
    return newMillis;
  }

  /**
   * Runs a job whose full collection is the probes' own, and so in no meter's figures. Any thread
   * may call it.
   *
   * @throws IllegalArgumentException if this JVM cannot be kept from shrinking its heap
   */
  public void runUncounted(Runnable collection) {
    HotSpotDiagnosticMXBean jvm =
        ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
    synchronized (CollectorMeter.class) {
      // A full collection would shrink the heap, and the game would then be collected more often.
      String usualRatio = jvm.getVMOption(FREE_RATIO).getValue();
      jvm.setVMOption(FREE_RATIO, "100");
      long pausesBefore = totalPauses();
      long millisBefore = totalMillis();
      try {
        collection.run();
      } finally {
        OWN_MILLIS.addAndGet(totalMillis() - millisBefore);
        OWN_PAUSES.addAndGet(totalPauses() - pausesBefore);
        jvm.setVMOption(FREE_RATIO, usualRatio);
      }
    }
  }

  /** The names of this JVM's collectors. */
  public static List<String> names() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .map(GarbageCollectorMXBean::getName)
        .toList();
  }

  private long totalPauses() {
    long total = -OWN_PAUSES.get();
    for (GarbageCollectorMXBean collector : collectors) {
      total += Math.max(0, collector.getCollectionCount());
    }
    return total;
  }

  private long totalMillis() {
    long total = -OWN_MILLIS.get();
    for (GarbageCollectorMXBean collector : collectors) {
      total += Math.max(0, collector.getCollectionTime());
    }
    return total;
  }
}
