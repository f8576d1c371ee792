package dev.framelab.probes.run.model;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The changing side of {@link Marks}, kept within bounds. Any thread may use it. */
public final class MarkLedger {
  /** In 24 MB. It is five minutes of 55 zones a frame, or 100 frames of 10,000. */
  public static final int MAX_SINGLES = 1_000_000;

  /** In 48 MB. A total takes two and a counter one, so it is five minutes of 160 names a frame. */
  private static final int MAX_FIGURES = 6_000_000;

  private final Shelf<FrameMarks> frames =
      new Shelf<>(FrameMarks::frame, FrameMarks::packed, MAX_FIGURES, Integer.MAX_VALUE);
  private final Shelf<FrameZones> singles =
      new Shelf<>(
          FrameZones::frame,
          FrameZones::packed,
          (long) MAX_SINGLES * FrameZones.LONGS,
          Integer.MAX_VALUE);
  private final Map<Integer, Marks.Misuse> misuses = new TreeMap<>();
  private Marks.Names names = Marks.Names.NONE;
  private long firstFrame = -1;

  /**
   * A source calls this as it meets threads, zones and counters. The old ones keep their places.
   */
  public synchronized void named(Marks.Names longer) {
    if (longer.zones().size() < names.zones().size()
        || longer.counters().size() < names.counters().size()) {
      throw new IllegalArgumentException("A zone or a counter has lost its name.");
    }
    names = longer;
  }

  /** The first frame that had zones or counters, for a source that no longer has that frame's. */
  public synchronized void began(long frame) {
    firstFrame = frame;
  }

  /** Frames come by rising number, after the names that they use. */
  public synchronized void add(FrameMarks marks, FrameZones zones) {
    int kinds = marks.totals() == 0 ? 0 : marks.total(marks.totals() - 1).kind() + 1;
    if (Math.max(kinds, zones.kinds()) > names.zones().size()
        || marks.counters() > names.counters().size()) {
      throw new IllegalArgumentException("Frame " + marks.frame() + " has a mark with no name.");
    }
    if (frames.newest().map(FrameMarks::frame).orElse(-1L) >= marks.frame()) {
      throw new IllegalArgumentException("Frame " + marks.frame() + " is out of order.");
    }
    firstFrame = firstFrame < 0 ? marks.frame() : firstFrame;
    frames.add(marks);
    if (zones.size() > 0) {
      singles.add(zones);
    }
  }

  /** A source gives a misuse again, with the same index, as its count rises. */
  public synchronized void misused(int index, Marks.Misuse misuse) {
    misuses.put(index, misuse);
  }

  synchronized void dropBefore(long frame) {
    frames.dropBefore(frame);
    singles.dropBefore(frame);
  }

  synchronized Marks snapshot() {
    return new Marks(
        names, frames.copy(), singles.copy(), List.copyOf(misuses.values()), firstFrame);
  }
}
