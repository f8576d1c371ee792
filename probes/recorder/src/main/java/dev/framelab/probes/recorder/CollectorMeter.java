package dev.framelab.probes.recorder;

import dev.framelab.probes.recorder.wire.FrameMessage;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import org.agrona.MutableDirectBuffer;

/** Counts the garbage collector's pauses from one frame to the next, without allocating. */
final class CollectorMeter {
  /** ZGC and Shenandoah list their concurrent work apart from their pauses, as "Cycles". */
  private final GarbageCollectorMXBean[] collectors =
      ManagementFactory.getGarbageCollectorMXBeans().stream()
          .filter(collector -> !collector.getName().endsWith("Cycles"))
          .toArray(GarbageCollectorMXBean[]::new);

  private long pauses;
  private long millis;
  private boolean justCollected;

  /** Writes what has happened since the last call. */
  void takeInto(MutableDirectBuffer message) {
    long pausesNow = totalPauses();
    justCollected = pausesNow != pauses;
    long millisNow = pausesNow == pauses ? millis : totalMillis();
    message.putLong(FrameMessage.COLLECTIONS, pausesNow - pauses);
    message.putLong(FrameMessage.COLLECTION_MILLIS, millisNow - millis);
    pauses = pausesNow;
    millis = millisNow;
  }

  /** Whether the last {@link #takeInto} found a pause. */
  boolean justCollected() {
    return justCollected;
  }

  /** Runs a full collection that is the probes' own, and so in no frame's figures. */
  void collectUncounted() {
    long pausesBefore = totalPauses();
    long millisBefore = totalMillis();
    System.gc();
    pauses += totalPauses() - pausesBefore;
    millis += totalMillis() - millisBefore;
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
