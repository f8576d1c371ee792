package dev.framelab.probes.run.model;

import java.util.Arrays;

/**
 * The zones that closed in one frame, one by one. Each thread's are in the order in which they
 * closed, so a zone comes after those inside it. They are packed, since there may be thousands.
 */
public final class FrameZones {
  static final int MAX_KINDS = 1 << 16;
  static final int LONGS = 3;

  private final long frame;
  private final long from;
  private final long to;
  private final int kinds;

  /** For each zone its start, its end, and the probes' time inside it above its kind. */
  private final long[] packed;

  /** Collects a frame's zones. */
  public static final class Builder {
    private static final long MAX_PROBE_NANOS = 1L << 46;

    private long[] packed = new long[16 * LONGS];
    private int length;
    private long from = Long.MAX_VALUE;
    private long to;
    private int kinds;

    /** The kind is a place among {@link Marks.Names#zones}. Times are those of the run. */
    public Builder add(int kind, long start, long end, long probeNanos) {
      if (kind < 0 || kind >= MAX_KINDS || start < 0 || end < start) {
        throw new IllegalArgumentException("A zone has no kind, or a time below 0.");
      }
      if (probeNanos < 0 || probeNanos > Math.min(end - start, MAX_PROBE_NANOS)) {
        throw new IllegalArgumentException("The probes took longer than the zone around them.");
      }
      if (length == packed.length) {
        packed = Arrays.copyOf(packed, 4 * length);
      }
      packed[length++] = start;
      packed[length++] = end;
      packed[length++] = probeNanos * MAX_KINDS + kind;
      from = Math.min(from, start);
      to = Math.max(to, end);
      kinds = Math.max(kinds, kind + 1);
      return this;
    }

    public FrameZones build(long frame) {
      return new FrameZones(frame, this);
    }
  }

  private FrameZones(long frame, Builder zones) {
    this.frame = frame;
    from = zones.from;
    to = zones.to;
    kinds = zones.kinds;
    packed = Arrays.copyOf(zones.packed, zones.length);
  }

  public long frame() {
    return frame;
  }

  public int size() {
    return packed.length / LONGS;
  }

  /** Whether any of the zones may lie between those two times. */
  public boolean reaches(long left, long right) {
    return from <= right && to >= left;
  }

  public int kind(int zone) {
    return (int) (packed[LONGS * zone + 2] % MAX_KINDS);
  }

  public long start(int zone) {
    return packed[LONGS * zone];
  }

  public long end(int zone) {
    return packed[LONGS * zone + 1];
  }

  /** Its measured time, which is its length less the probes' time inside it. */
  public long nanos(int zone) {
    return end(zone) - start(zone) - packed[LONGS * zone + 2] / MAX_KINDS;
  }

  /** One more than the highest kind that it has. */
  int kinds() {
    return kinds;
  }

  long[] packed() {
    return packed;
  }
}
