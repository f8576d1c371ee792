package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.FrameRecord;
import java.util.List;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The pairs of the measured frames. Where they were seen only as they were drawn, all but the peak
 * is null.
 *
 * @param peak the most that one frame accepted, or drew
 * @param peakSubmitted the most that one frame was given, drops included
 * @param dropped in all the frames together
 */
public record PairStats(long peak, @Nullable Long peakSubmitted, @Nullable Long dropped) {

  /** There is at least one frame. */
  static PairStats of(List<FrameRecord> frames, boolean submits) {
    long peak = Math.max(0, most(frames, frame -> frame.get(Counter.PAIRS)));
    if (!submits) {
      return new PairStats(peak, null, null);
    }
    return new PairStats(
        peak,
        most(frames, PairStats::submitted),
        frames.stream().mapToLong(frame -> frame.get(Counter.DROPPED)).sum());
  }

  /** The pairs that a frame was given, with its drops if those are known. */
  public static long submitted(FrameRecord frame) {
    return frame.get(Counter.PAIRS) + Math.max(0, frame.get(Counter.DROPPED));
  }

  private static long most(List<FrameRecord> frames, ToLongFunction<FrameRecord> figure) {
    return frames.stream().mapToLong(figure).max().orElseThrow();
  }
}
