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
 * @param peakDrawCalls the most that one frame took, of those drawn as the last one was: batched or
 *     in order
 */
public record PairStats(
    long peak,
    @Nullable Long peakSubmitted,
    @Nullable Long dropped,
    @Nullable Long peakDrawCalls,
    @Nullable Long peakBinds) {

  /** There is at least one frame. */
  static PairStats of(List<FrameRecord> frames, boolean submits) {
    long peak = Math.max(0, most(frames, frame -> frame.get(Counter.PAIRS)));
    if (!submits) {
      return new PairStats(peak, null, null, null, null);
    }
    boolean batched = frames.get(frames.size() - 1).conditions().batched();
    List<FrameRecord> alike =
        frames.stream().filter(frame -> frame.conditions().batched() == batched).toList();
    return new PairStats(
        peak,
        most(frames, PairStats::submitted),
        frames.stream().mapToLong(frame -> frame.get(Counter.DROPPED)).sum(),
        most(alike, frame -> frame.get(Counter.DRAW_CALLS)),
        most(alike, frame -> frame.get(Counter.BINDS)));
  }

  /** The pairs that a frame was given, with its drops if those are known. */
  public static long submitted(FrameRecord frame) {
    return frame.get(Counter.PAIRS) + Math.max(0, frame.get(Counter.DROPPED));
  }

  private static long most(List<FrameRecord> frames, ToLongFunction<FrameRecord> figure) {
    return frames.stream().mapToLong(figure).max().orElseThrow();
  }
}
