package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.model.FrameRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;

/** The heap bytes that each thread allocated in a frame, on average over the measured frames. */
public record Allocation(List<Double> byThread) {
  public static final String FORMULA =
      "Total bytes divided by measured frames. The probes' own bytes for loads, faults and log lines are left out.";

  /** Empty with no frames, and where allocation is not counted. */
  static Optional<Allocation> of(List<FrameRecord> frames, int threads) {

    List<Double> byThread = new ArrayList<>();
    for (int i = 0; i < threads; i++) {
      int thread = i;
      LongSummaryStatistics bytes =
          frames.stream().mapToLong(f -> f.allocated(thread)).summaryStatistics();
      if (frames.isEmpty() || bytes.getMin() < 0) {
        return Optional.empty();
      }
      byThread.add(bytes.getAverage());
    }
    return Optional.of(new Allocation(byThread));
  }

  public double total() {
    return byThread.stream().reduce(0.0, Double::sum);
  }
}
