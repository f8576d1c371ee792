package dev.framelab.probes.run.model;

import dev.framelab.probes.run.model.GpuPast.Level;
import dev.framelab.probes.run.model.GpuPast.Line;
import dev.framelab.probes.run.model.GpuPast.Stall;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The changing side of {@link GpuPast}, kept within bounds. Any thread may use it. */
public final class GpuLedger {
  public static final int MAX_LINES = 2_000;

  /** Levels and stalls together. Past it, the older half of the frames lose theirs. */
  private static final int MAX_ENTRIES = 300_000;

  private final Map<Maker, GrowingLog<Level>> lines = new LinkedHashMap<>();
  private final GrowingLog<Stall> stalls = new GrowingLog<>(new Stall[0]);
  private int entries;
  private long knownFrom;
  private boolean complete = true;

  private record Maker(String kind, String site) {}

  /** A line's levels come by rising frame. */
  public synchronized void counted(String kind, String site, Level level) {
    GrowingLog<Level> levels =
        lines.computeIfAbsent(new Maker(kind, site), unused -> new GrowingLog<>(new Level[0]));
    if (lines.size() > MAX_LINES
        || level.bytes() > Level.MAX_BYTES
        || (levels.size() > 0 && levels.get(levels.size() - 1).frame() >= level.frame())) {
      throw new IllegalArgumentException("The objects of frame " + level.frame() + " cannot be.");
    }
    levels.add(level);
    added(level.frame());
  }

  /** Stalls come in the order of their frames. */
  public synchronized void stalled(Stall stall) {
    if (stalls.size() > 0 && stalls.get(stalls.size() - 1).frame() > stall.frame()) {
      throw new IllegalArgumentException("A stall of frame " + stall.frame() + " is out of order.");
    }
    stalls.add(stall);
    added(stall.frame());
  }

  /** Says that the making or the deletion of some objects went unseen. */
  public synchronized void missedSome() {
    complete = false;
  }

  /** Forgets what only earlier frames need. */
  public synchronized void dropBefore(long frame) {
    if (frame <= knownFrom || entries == 0) {
      return;
    }
    knownFrom = frame;
    for (GrowingLog<Level> levels : lines.values()) {
      drop(levels, ByFrame.countUpTo(levels.view(), Level::frame, frame) - 1);
    }
    drop(stalls, ByFrame.countUpTo(stalls.view(), Stall::frame, frame - 1));
  }

  synchronized GpuPast snapshot() {
    List<Line> all = new ArrayList<>();
    lines.forEach((maker, levels) -> all.add(new Line(maker.kind(), maker.site(), levels.view())));
    return new GpuPast(List.copyOf(all), stalls.view(), knownFrom, complete);
  }

  private void added(long frame) {
    if (++entries > MAX_ENTRIES) {
      dropBefore((knownFrom + frame) / 2);
    }
  }

  private void drop(GrowingLog<?> log, int oldest) {
    if (oldest > 0) {
      log.dropOldest(oldest);
      entries -= oldest;
    }
  }
}
