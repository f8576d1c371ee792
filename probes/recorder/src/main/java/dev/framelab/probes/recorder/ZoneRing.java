package dev.framelab.probes.recorder;

import static dev.framelab.probes.recorder.wire.MarksMessage.MAX_ZONES;
import static dev.framelab.probes.recorder.wire.MarksMessage.ZONE_LONGS;

import dev.framelab.engine.profile.hook.Hook;
import dev.framelab.probes.jvm.ZoneStack;
import dev.framelab.probes.recorder.wire.MarksMessage;
import java.nio.LongBuffer;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The zones that one thread has closed, until a frame takes them. One thread adds and one takes.
 * Zones that have no room are added up by name, so that their totals stay exact.
 */
final class ZoneRing implements ZoneStack.Closed {
  private final long[] zones = new long[MAX_ZONES * ZONE_LONGS];
  private final AtomicLong added = new AtomicLong();
  private volatile long taken;

  // These are guarded by this object's lock, which a frame within the limit never takes.
  private final long[] summedCalls = new long[Hook.MAX_ZONES];
  private final long[] summedNanos = new long[Hook.MAX_ZONES];
  private volatile boolean summed;

  @Override
  public void add(int id, long start, long end, long probeNanos, long addedNanos) {
    long count = added.get();
    if (count - taken == MAX_ZONES) {
      sum(id, addedNanos);
      return;
    }
    int at = placeOf(count);
    zones[at + MarksMessage.START] = start;
    zones[at + MarksMessage.END] = end;
    zones[at + MarksMessage.ADDED] = addedNanos;
    zones[at + MarksMessage.ID_AND_PROBES] = probeNanos << MarksMessage.ID_BITS | id;
    added.lazySet(count + 1); // It publishes the zone, and costs no more than a plain store.
  }

  boolean isEmpty() {
    return added.get() == taken && !summed;
  }

  /** Writes up to {@code room} zones and the sums of the others, and returns the room left. */
  int takeInto(LongBuffer message, int room) {
    long first = taken;
    long end = added.get();
    int count = (int) Math.min(end - first, room);
    int from = placeOf(first);
    int beforeWrap = Math.min(count * ZONE_LONGS, zones.length - from);
    message.put(MarksMessage.ZONES).put(count);
    message.put(zones, from, beforeWrap).put(zones, 0, count * ZONE_LONGS - beforeWrap);
    for (long surplus = first + count; surplus < end; surplus++) {
      int at = placeOf(surplus);
      sum((char) zones[at + MarksMessage.ID_AND_PROBES], zones[at + MarksMessage.ADDED]);
    }
    taken = end;
    if (summed) {
      takeSums(message);
    }
    return room - count;
  }

  private synchronized void sum(int id, long nanos) {
    summedCalls[id]++;
    summedNanos[id] += nanos;
    if (!summed) {
      summed = true;
    }
  }

  private synchronized void takeSums(LongBuffer message) {
    for (int id = 0; id < summedCalls.length; id++) {
      if (summedCalls[id] > 0) {
        message.put(MarksMessage.SUM).put(id).put(summedCalls[id]).put(summedNanos[id]);
        summedCalls[id] = 0;
        summedNanos[id] = 0;
      }
    }
    summed = false;
  }

  private static int placeOf(long count) {
    return ((int) count & (MAX_ZONES - 1)) * ZONE_LONGS;
  }
}
