package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.FrameRecord;
import java.util.List;
import java.util.Optional;

/**
 * One count of what frames ask of the GPU, over the measured frames that have it.
 *
 * @param p50 by nearest rank, as for times
 * @param peakFrame the first frame that had the peak
 * @param frames how many have this count
 */
public record Workload(Counter counter, long p50, long peak, long peakFrame, int frames) {
  /** The counts that there are, in the order in which they are shown. */
  public static final List<Counter> COUNTERS =
      List.of(Counter.DRAW_CALLS, Counter.TRIANGLES, Counter.BINDS, Counter.UPLOADED_BYTES);

  static Optional<Workload> of(Counter counter, List<FrameRecord> frames) {
    long[] sorted =
        frames.stream().mapToLong(f -> f.get(counter)).filter(n -> n >= 0).sorted().toArray();
    if (sorted.length == 0) {
      return Optional.empty();
    }
    long peak = sorted[sorted.length - 1];
    return frames.stream()
        .filter(frame -> frame.get(counter) == peak)
        .findFirst()
        .map(
            frame ->
                new Workload(
                    counter, sorted[(sorted.length - 1) / 2], peak, frame.number(), sorted.length));
  }

  /** Such as "Draws", for one of {@link #COUNTERS}. */
  public static String label(Counter counter) {
    return switch (counter) {
      case DRAW_CALLS -> "Draws";
      case TRIANGLES -> "Triangles";
      case BINDS -> "Binds";
      case UPLOADED_BYTES -> "Bytes uploaded";
      default -> throw new IllegalArgumentException(counter + " is no work for the GPU.");
    };
  }
}
