package dev.framelab.probes.analysis;

import dev.framelab.probes.capture.FrameRecord;
import java.util.List;
import java.util.Optional;

/** Heap bytes that each engine thread allocated, over the measured frames. */
public record Allocation(long applicationBytes, long renderBytes, int frames) {
  public static final String FORMULA =
      "Total bytes divided by measured frames. The probes' own bytes for loads, faults and log lines are left out.";

  /** Empty with no frames, and on a JVM that does not count allocation. */
  static Optional<Allocation> of(List<FrameRecord> frames) {
    if (frames.isEmpty() || frames.stream().anyMatch(frame -> frame.applicationBytes() < 0)) {
      return Optional.empty();
    }
    return Optional.of(
        new Allocation(
            frames.stream().mapToLong(FrameRecord::applicationBytes).sum(),
            frames.stream().mapToLong(FrameRecord::renderBytes).sum(),
            frames.size()));
  }

  public double applicationPerFrame() {
    return (double) applicationBytes / frames;
  }

  public double renderPerFrame() {
    return (double) renderBytes / frames;
  }
}
