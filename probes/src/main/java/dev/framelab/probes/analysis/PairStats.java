package dev.framelab.probes.analysis;

import dev.framelab.probes.capture.FrameRecord;
import java.util.List;

/**
 * The pairs of the measured frames.
 *
 * @param peak the most that one frame accepted
 * @param peakSubmitted the most that one frame was given, drops included
 * @param dropped in all the frames together
 * @param peakDrawCalls the most that one frame took, of those drawn as the last one was: batched or
 *     in order
 */
public record PairStats(
    int capacity, int peak, long peakSubmitted, long dropped, int peakDrawCalls, int peakBinds) {
  static PairStats of(int capacity, List<FrameRecord> frames) {
    List<FrameRecord> alike =
        frames.stream()
            .filter(frame -> isBatched(frame) == isBatched(frames.get(frames.size() - 1)))
            .toList();
    return new PairStats(
        capacity,
        frames.stream().mapToInt(FrameRecord::pairs).max().orElse(0),
        frames.stream().mapToLong(frame -> (long) frame.pairs() + frame.dropped()).max().orElse(0),
        frames.stream().mapToLong(FrameRecord::dropped).sum(),
        alike.stream().mapToInt(FrameRecord::drawCalls).max().orElse(0),
        alike.stream().mapToInt(FrameRecord::binds).max().orElse(0));
  }

  private static boolean isBatched(FrameRecord frame) {
    return frame.extras().conditions().batched();
  }
}
