package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.model.FrameRecord;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/** Milliseconds, by nearest rank: of n sorted values, pN is the one at position ⌈N × n / 100⌉. */
public record Percentiles(double p50, double p99, double max) {
  public static final String FORMULA =
      "p50 and p99 are by nearest rank: of n sorted times, the one at position 0.50 × n or 0.99 × n, rounded up.";

  /** A measure's percentiles, over the frames in which it occurred. */
  static Optional<Percentiles> of(Measure measure, List<FrameRecord> frames) {
    return ofNanos(frames.stream().mapToLong(measure::nanos).filter(nanos -> nanos >= 0));
  }

  /** Empty if there are no values. */
  static Optional<Percentiles> ofNanos(LongStream nanos) {
    long[] sorted = nanos.sorted().toArray();
    return sorted.length == 0
        ? Optional.empty()
        : Optional.of(new Percentiles(rank(sorted, 50), rank(sorted, 99), rank(sorted, 100)));
  }

  private static double rank(long[] sorted, long percent) {
    return sorted[(int) ((percent * sorted.length + 99) / 100) - 1] / 1e6;
  }
}
