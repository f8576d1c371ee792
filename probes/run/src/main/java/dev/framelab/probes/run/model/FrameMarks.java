package dev.framelab.probes.run.model;

import java.util.List;

/** One frame's counters, and the total of each zone that closed in it. They are packed. */
public final class FrameMarks {
  private static final long MAX_CALLS = 1L << 40;

  private final long frame;
  private final int counters;
  private final Dropped dropped;

  /** The bits of each counter; then for each zone, its calls above its kind, and its time. */
  private final long[] packed;

  /**
   * All the calls of one zone on one thread.
   *
   * @param kind its place among {@link Marks.Names#zones}
   * @param nanos their time, in which recursion is counted once
   */
  public record Total(int kind, long calls, long nanos) {}

  /**
   * What was past a limit.
   *
   * @param summed zones that are in the totals, but were not kept one by one
   * @param untimed zones that had no name or no lane, and were only counted
   * @param counters whether a counter that had no name was set
   */
  public record Dropped(long summed, long untimed, boolean counters) {
    public static final Dropped NONE = new Dropped(0, 0, false);
  }

  /** A counter that has no value is NaN. */
  public FrameMarks(long frame, List<Total> totals, double[] counters, Dropped dropped) {
    this.frame = frame;
    this.counters = counters.length;
    this.dropped = dropped.equals(Dropped.NONE) ? Dropped.NONE : dropped;
    packed = new long[counters.length + 2 * totals.size()];
    int at = 0;
    for (double value : counters) {
      packed[at++] = Double.doubleToLongBits(Double.isFinite(value) ? value : Double.NaN);
    }
    int before = -1;
    for (Total total : totals) {
      if (total.kind <= before
          || total.kind >= FrameZones.MAX_KINDS
          || total.calls < 1
          || total.calls > MAX_CALLS
          || total.nanos < 0) {
        throw new IllegalArgumentException("A zone's total is out of order or range: " + total);
      }
      before = total.kind;
      packed[at++] = total.calls * FrameZones.MAX_KINDS + total.kind;
      packed[at++] = total.nanos;
    }
  }

  public long frame() {
    return frame;
  }

  public Dropped dropped() {
    return dropped;
  }

  /** How many counters had been named by this frame. */
  public int counters() {
    return counters;
  }

  /** A counter's value when the frame had been filled, or NaN if it had none. */
  public double counter(int index) {
    return index < counters ? Double.longBitsToDouble(packed[index]) : Double.NaN;
  }

  /** How many totals it has. They are in the order of their kinds. */
  public int totals() {
    return (packed.length - counters) / 2;
  }

  public Total total(int index) {
    long word = packed[counters + 2 * index];
    long nanos = packed[counters + 2 * index + 1];
    return new Total((int) (word % FrameZones.MAX_KINDS), word / FrameZones.MAX_KINDS, nanos);
  }

  /** The time of that kind of zone, or -1 if none closed in this frame. */
  public long nanos(int kind) {
    for (int at = counters; at < packed.length; at += 2) {
      if (packed[at] % FrameZones.MAX_KINDS == kind) {
        return packed[at + 1];
      }
    }
    return -1;
  }

  long[] packed() {
    return packed;
  }
}
