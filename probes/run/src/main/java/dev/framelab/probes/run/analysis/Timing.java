package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.model.FrameRecord;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The statistics of each measure, over the frames in which it occurred. */
public record Timing(Map<Measure, Percentiles> measures) {
  static Timing of(List<Measure> all, List<FrameRecord> frames) {
    Map<Measure, Percentiles> measures = new HashMap<>();
    all.forEach(
        measure -> Percentiles.of(measure, frames).ifPresent(p -> measures.put(measure, p)));
    return new Timing(measures);
  }

  public Optional<Percentiles> get(Measure measure) {
    return Optional.ofNullable(measures.get(measure));
  }

  /** The largest of the threads' p99 busy times, which a time budget judges. */
  public Optional<Double> busierP99() {
    return measures.entrySet().stream()
        .filter(entry -> entry.getKey().isBusyTime())
        .map(entry -> entry.getValue().p99())
        .max(Double::compare);
  }
}
