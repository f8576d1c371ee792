package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.Outline;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The heap bytes that each thread allocated in a frame, on average over the measured frames.
 *
 * @param forLoads the engine's own bytes for loading and deleting assets, which are in no thread's;
 *     null if they were not counted apart
 */
public record Allocation(List<Double> byThread, @Nullable Double forLoads) {
  /** How the figure is worked out for such a run. */
  public static String formula(Outline run) {
    return run.isJava()
        ? "Total bytes divided by the measured frames that have a count. Only the thread that presents is counted, and FrameLab's own bytes are left out."
        : "Total bytes divided by measured frames. The probes' own bytes are left out, and the engine's bytes for loading and deleting assets are counted apart.";
  }

  /** Empty if no frame's bytes were counted. A watched game's first frames have no count. */
  static Optional<Allocation> of(List<FrameRecord> measured, int threads) {
    List<FrameRecord> frames = measured.stream().filter(f -> isCounted(f, threads)).toList();
    if (frames.isEmpty()) {
      return Optional.empty();
    }
    List<Double> byThread = new ArrayList<>();
    for (int i = 0; i < threads; i++) {
      int thread = i;
      byThread.add(frames.stream().mapToLong(f -> f.allocated(thread)).average().orElseThrow());
    }
    LongSummaryStatistics loads =
        frames.stream().mapToLong(f -> f.get(Counter.LOAD_BYTES)).summaryStatistics();
    return Optional.of(new Allocation(byThread, loads.getMin() < 0 ? null : loads.getAverage()));
  }

  public double total() {
    return byThread.stream().reduce(0.0, Double::sum);
  }

  private static boolean isCounted(FrameRecord frame, int threads) {
    for (int thread = 0; thread < threads; thread++) {
      if (frame.allocated(thread) < 0) {
        return false;
      }
    }
    return true;
  }
}
