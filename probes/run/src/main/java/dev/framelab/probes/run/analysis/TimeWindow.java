package dev.framelab.probes.run.analysis;

import org.jspecify.annotations.Nullable;

/**
 * A stretch of a timeline that the user zooms and pans, in any unit.
 *
 * @param end its right edge; null to follow the newest
 */
public record TimeWindow(double length, @Nullable Double end) {
  /** What a window may show: from the oldest to the newest, and a least and a greatest length. */
  public record Range(double oldest, double newest, double shortest, double longest) {}

  public double right(Range range) {
    return end == null
        ? range.newest()
        : Math.min(range.newest(), Math.max(end, range.oldest() + length));
  }

  public double left(Range range) {
    return right(range) - length;
  }

  /**
   * Keeps the point that is {@code at} (0 to 1) across it in place, unless it follows the newest.
   */
  public TimeWindow zoomed(double factor, double at, Range range) {
    double next = Math.max(range.shortest(), Math.min(range.longest(), length * factor));
    return end == null
        ? new TimeWindow(next, null)
        : new TimeWindow(next, right(range) + (next - length) * (1 - at));
  }

  /** Moves the window by a share of its length; a positive share is towards the newest. */
  public TimeWindow panned(double share, Range range) {
    return new TimeWindow(length, right(range) + share * length).anchored(range);
  }

  /** The same window, which stays where it is from now on. */
  public TimeWindow anchored(Range range) {
    return new TimeWindow(length, right(range));
  }

  /** An anchored window, which has moved only if it had to for the point to show. */
  public TimeWindow showing(double point, Range range) {
    return point >= left(range) && point <= right(range)
        ? anchored(range)
        : new TimeWindow(length, point + length / 2);
  }

  public TimeWindow following() {
    return new TimeWindow(length, null);
  }
}
