package dev.framelab.probes.jvm;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;

/** Counts the garbage collector's pauses from one frame to the next, without allocating. */
public final class CollectorMeter {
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
    newPauses = pausesNow - pauses;
    newMillis = millisNow - millis;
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

  /** Runs a full collection that is the probes' own, and so in no frame's figures. */
  void collectUncounted() {
    long pausesBefore = totalPauses();
    long millisBefore = totalMillis();
    System.gc();
    pauses += totalPauses() - pausesBefore;
    millis += totalMillis() - millisBefore;
  }

  /** The names of this JVM's collectors. */
  public static List<String> names() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .map(GarbageCollectorMXBean::getName)
        .toList();
  }

  private long totalPauses() {
    long total = 0;
    for (GarbageCollectorMXBean collector : collectors) {
      total += Math.max(0, collector.getCollectionCount());
    }
    return total;
  }

  private long totalMillis() {
    long total = 0;
    for (GarbageCollectorMXBean collector : collectors) {
      total += Math.max(0, collector.getCollectionTime());
    }
    return total;
  }
}
