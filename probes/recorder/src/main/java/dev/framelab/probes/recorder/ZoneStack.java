package dev.framelab.probes.recorder;

import dev.framelab.engine.profile.hook.Hook;
import dev.framelab.probes.jvm.RunClock;
import dev.framelab.probes.recorder.wire.Notice.Misuse;
import java.util.Arrays;

/**
 * The zones that are open on one thread. Only that thread may call it, or any one thread once it
 * has ended. A zone that is misused is reported and left out, and the others keep their times.
 */
final class ZoneStack {
  /** It is over twice the number of names, so a full stack is mostly zones that repeat. */
  static final int MAX_DEPTH = 1_024;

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
  private final long[] totals = new long[Hook.MAX_ZONES];

  /** How often each zone was reported as left open. A late close of it is not a second fault. */
  private final long[] abandoned = new long[Hook.MAX_ZONES];

  private final int[] repeats = new int[Hook.MAX_ZONES];
  private final RunClock clock;
  private final ZoneRing closed;
  private final Complaints complaints;
  private int next;
  private long probeNanos;

  /** Hears of each misuse. */
  interface Complaints {
    void misused(int zone, Misuse how);
  }

  ZoneStack(RunClock clock, ZoneRing closed, Complaints complaints) {
    this.clock = clock;
    this.closed = closed;
    this.complaints = complaints;
  }

  void open(int id) {
    if (next == open.length) {
      abandonRepeats();
    }
    int at = next;
    next = at + LONGS;
    open[at + ID] = id;
    open[at + TOTAL] = totals[id];
    open[at + PROBES] = probeNanos;
    open[at + START] = clock.now();
  }

  void close(int id) {
    if ((next == 0 || open[next - LONGS + ID] != id) && !unwindTo(id)) {
      return;
    }
    long end = clock.now();
    int at = next - LONGS;
    next = at;
    long probes = probeNanos - open[at + PROBES];
    long total = open[at + TOTAL] + end - open[at + START] - probes;
    closed.add(id, open[at + START], end, probes, total - totals[id]);
    totals[id] = total;
  }

  /** Takes time that a probe spent on this thread out of the zones that are open. */
  void excuse(long nanos) {
    probeNanos += nanos;
  }

  /** Reports every zone that is still open, and forgets it. */
  void abandonAll(Misuse how) {
    abandonDownTo(0, how);
  }

  /** Makes the stack ready for another thread. */
  void threadEnded() {
    abandonAll(Misuse.OPEN_AT_THREAD_END);
    Arrays.fill(abandoned, 0);
  }

  /** Brings that zone to the top, or returns false if it is not open. */
  private boolean unwindTo(int id) {
    for (int at = next - LONGS; at >= 0; at -= LONGS) {
      if (open[at + ID] == id) {
        abandonDownTo(at + LONGS, Misuse.OPEN_AT_OUTER_CLOSE);
        return true;
      }
    }
    if (abandoned[id] > 0) {
      abandoned[id]--;
    } else {
      complaints.misused(id, Misuse.NOT_OPEN);
    }
    return false;
  }

  private void abandonDownTo(int end, Misuse how) {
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
      int id = (int) open[at + ID];
      if (repeats[id] > 1) {
        abandon(id, Misuse.TOO_DEEP);
      } else {
        System.arraycopy(open, at, open, kept, LONGS);
        kept += LONGS;
      }
    }
    next = kept;
  }

  private void abandon(int id, Misuse how) {
    abandoned[id]++;
    complaints.misused(id, how);
  }
}
