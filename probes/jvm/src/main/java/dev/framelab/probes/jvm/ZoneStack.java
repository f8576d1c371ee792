package dev.framelab.probes.jvm;

import dev.framelab.probes.common.steering.ZoneMisuse;
import java.util.Arrays;
import java.util.function.LongSupplier;

/**
 * The zones that are open on one thread. Only that thread may call it, or any one thread once it
 * has ended. A zone that is misused is reported and left out, and the others keep their times.
 */
public final class ZoneStack {
  /** It is over twice the number of names, so a full stack is mostly zones that repeat. */
  public static final int MAX_DEPTH = 1_024;

  // The places of an open zone's longs: its id, and three figures as they were when it opened.
  private static final int ID = 0;
  private static final int START = 1;
  private static final int TOTAL = 2;
  private static final int PROBES = 3;
  private static final int LONGS = 4;

  private final long[] open = new long[MAX_DEPTH * LONGS];

  /**
   * Each zone's time so far. A close sets it to what it was at the opening, plus this call's time.
   * That replaces what the calls inside added, so recursion is counted once.
   */
  private final long[] totals;

  /** How often each zone was reported as left open. A late close of it is not a second fault. */
  private final long[] abandoned;

  private final int[] repeats;
  private final LongSupplier clock;
  private final Closed closed;
  private final Complaints complaints;
  private int next;
  private long probeNanos;

  /** Hears of each misuse. */
  public interface Complaints {
    void misused(int zone, ZoneMisuse how);
  }

  /** Hears of each zone that was closed in good order. */
  public interface Closed {
    /**
     * Takes one call of a zone.
     *
     * @param probeNanos the time inside it that was the probes'
     * @param addedNanos what it adds to its zone's total, in which recursion counts once
     */
    void add(int zone, long start, long end, long probeNanos, long addedNanos);
  }

  /** The ids of the zones are below {@code zones}. */
  public ZoneStack(int zones, LongSupplier clock, Closed closed, Complaints complaints) {
    totals = new long[zones];
    abandoned = new long[zones];
    repeats = new int[zones];
    this.clock = clock;
    this.closed = closed;
    this.complaints = complaints;
  }

  public void open(int id) {
    if (next == open.length) {
      abandonRepeats();
    }
    int at = next;
    next = at + LONGS;
    open[at + ID] = id;
    open[at + TOTAL] = totals[id];
    open[at + PROBES] = probeNanos;
    open[at + START] = clock.getAsLong();
  }

  public void close(int id) {
    if ((next == 0 || open[next - LONGS + ID] != id) && !unwindTo(id)) {
      return;
    }
    long end = clock.getAsLong();
    int at = next - LONGS;
    next = at;
    long probes = probeNanos - open[at + PROBES];
    long total = open[at + TOTAL] + end - open[at + START] - probes;
    closed.add(id, open[at + START], end, probes, total - totals[id]);
    totals[id] = total;
  }

  /** Takes time that a probe spent on this thread out of the zones that are open. */
  public void excuse(long nanos) {
    probeNanos += nanos;
  }

  /** Reports every zone that is still open, and forgets it. */
  public void abandonAll(ZoneMisuse how) {
    abandonDownTo(0, how);
  }

  /** The same for those that were opened from one time up to another. The others stay open. */
  public void abandonBetween(long from, long to, ZoneMisuse how) {
    int kept = 0;
    for (int at = 0; at < next; at += LONGS) {
      kept = keepUnless(open[at + START] >= from && open[at + START] < to, at, kept, how);
    }
    next = kept;
  }

  /** Makes the stack ready for another thread. */
  public void threadEnded() {
    abandonAll(ZoneMisuse.OPEN_AT_THREAD_END);
    Arrays.fill(abandoned, 0);
  }

  /** Brings that zone to the top, or returns false if it is not open. */
  private boolean unwindTo(int id) {
    for (int at = next - LONGS; at >= 0; at -= LONGS) {
      if (open[at + ID] == id) {
        abandonDownTo(at + LONGS, ZoneMisuse.OPEN_AT_OUTER_CLOSE);
        return true;
      }
    }
    if (abandoned[id] > 0) {
      abandoned[id]--;
    } else {
      complaints.misused(id, ZoneMisuse.NOT_OPEN);
    }
    return false;
  }

  private void abandonDownTo(int end, ZoneMisuse how) {
    while (next > end) {
      next -= LONGS;
      abandon((int) open[next + ID], how);
    }
  }

  /** A full stack is nearly always a zone that a loop leaves open. The zones around it stay. */
  private void abandonRepeats() {
    Arrays.fill(repeats, 0);
    for (int at = 0; at < next; at += LONGS) {
      repeats[(int) open[at + ID]]++;
    }
    int kept = 0;
    for (int at = 0; at < next; at += LONGS) {
      kept = keepUnless(repeats[(int) open[at + ID]] > 1, at, kept, ZoneMisuse.TOO_DEEP);
    }
    next = kept;
  }

  /** Moves an open zone down to those that are kept, or reports it. Returns where they end. */
  private int keepUnless(boolean leftOpen, int at, int kept, ZoneMisuse how) {
    if (leftOpen) {
      abandon((int) open[at + ID], how);
      return kept;
    }
    System.arraycopy(open, at, open, kept, LONGS);
    return kept + LONGS;
  }

  private void abandon(int id, ZoneMisuse how) {
    abandoned[id]++;
    complaints.misused(id, how);
  }
}
