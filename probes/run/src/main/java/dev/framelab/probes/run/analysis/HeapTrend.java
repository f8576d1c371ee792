package dev.framelab.probes.run.analysis;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.model.ByFrame;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.HeapPast;
import dev.framelab.probes.run.model.HeapPast.Reading;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The heap after each collection of the measured frames, and whether it keeps growing.
 *
 * @param collections the game's own, which may leave old garbage behind
 * @param checks the probes' full collections, which show what is really kept
 * @param growth null unless the checks prove it
 */
public record HeapTrend(List<Point> collections, List<Point> checks, @Nullable Growth growth) {
  /** Less than this is within what the JVM and the probes add by themselves. */
  private static final long RISE_BYTES = 2 << 20;

  /** One load can raise two checks, if one of them falls in the middle of it. */
  private static final int FEWEST_RISES = 3;

  private static final double MEGABYTE = 1 << 20;

  /** A collection, at the first frame that was shown after it. */
  public record Point(long frame, long bytes, double pauseMs) {
    public double megabytes() {
      return bytes / MEGABYTE;
    }
  }

  /** Rises of the kept heap, with no fall and no long rest between them or since. */
  public record Growth(Point from, Point to, int rises, double seconds) {
    public long bytesPerSecond() {
      return (long) Math.ceil((to.bytes() - from.bytes()) / seconds);
    }
  }

  public static HeapTrend of(Analysis analysis) {
    List<FrameRecord> frames = analysis.frames();
    if (frames.isEmpty()) {
      return new HeapTrend(List.of(), List.of(), null);
    }
    HeapPast heap = analysis.run().heap();
    long start = frames.get(0).shownAt() - frames.get(0).frameNanos();
    long end = frames.get(frames.size() - 1).shownAt();
    return new HeapTrend(
        points(between(heap.collections(), start, end), frames),
        points(between(heap.checks(), start, end), frames),
        growth(between(heap.checks(), 0, end), frames));
  }

  /** Such as "12.5 MB". */
  public static String megabytes(long bytes) {
    return Figures.decimal(bytes / MEGABYTE, 1) + " MB";
  }

  /** What the newest full collection left. */
  public Optional<Long> keptBytes() {
    return checks.isEmpty() ? Optional.empty() : Optional.of(checks.get(checks.size() - 1).bytes());
  }

  /** How long the checks stopped the game in all. */
  public double checksMs() {
    return checks.stream().mapToDouble(Point::pauseMs).sum();
  }

  private static @Nullable Growth growth(List<Reading> checks, List<FrameRecord> frames) {
    List<Reading> highs = new ArrayList<>();
    for (Reading check : checks) {
      if (highs.isEmpty() || check.bytes() >= last(highs).bytes() + RISE_BYTES) {
        highs.add(check);
      } else if (endsGrowth(highs, check)) {
        highs.clear();
        highs.add(check);
      }
    }
    if (highs.size() <= FEWEST_RISES) {
      return null;
    }
    Reading from = highs.get(0);
    Reading to = last(highs);
    return new Growth(
        point(from, frames), point(to, frames), highs.size() - 1, (to.time() - from.time()) / 1e9);
  }

  /** A check that finds no rise proves a rest only if it waited as long as the last rise took. */
  private static boolean endsGrowth(List<Reading> highs, Reading check) {
    Reading high = last(highs);
    return check.bytes() <= high.bytes() - RISE_BYTES
        || (highs.size() > 1
            && check.time() - high.time() >= high.time() - highs.get(highs.size() - 2).time());
  }

  private static List<Reading> between(List<Reading> readings, long start, long end) {
    int to = ByFrame.countUpTo(readings, Reading::time, end);
    return readings.subList(
        Math.min(to, ByFrame.countUpTo(readings, Reading::time, start - 1)), to);
  }

  private static List<Point> points(List<Reading> readings, List<FrameRecord> frames) {
    return readings.stream().map(reading -> point(reading, frames)).toList();
  }

  private static Point point(Reading reading, List<FrameRecord> frames) {
    int shown = ByFrame.countUpTo(frames, FrameRecord::shownAt, reading.time());
    long frame = frames.get(Math.min(shown, frames.size() - 1)).number();
    return new Point(frame, reading.bytes(), reading.pauseNanos() / 1e6);
  }

  private static Reading last(List<Reading> readings) {
    return readings.get(readings.size() - 1);
  }
}
