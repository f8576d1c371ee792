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

  /** Writes what has happened since the last call. */
  void takeInto(MutableDirectBuffer message) {
    long pausesNow = 0;
    for (GarbageCollectorMXBean collector : collectors) {
      pausesNow += Math.max(0, collector.getCollectionCount());
    }
    long millisNow = pausesNow == pauses ? millis : totalMillis();
    message.putLong(FrameMessage.COLLECTIONS, pausesNow - pauses);
    message.putLong(FrameMessage.COLLECTION_MILLIS, millisNow - millis);
    pauses = pausesNow;
    millis = millisNow;
  }

  private long totalMillis() {
    long total = 0;
    for (GarbageCollectorMXBean collector : collectors) {
      total += Math.max(0, collector.getCollectionTime());
    }
    return total;
  }
}
