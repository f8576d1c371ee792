package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.model.FrameRecord;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The statistics of each measure, over the frames in which it occurred. */
public record Timing(Map<Measure, Percentiles> measures, int frameThreads) {
  static Timing of(List<Measure> all, List<FrameRecord> frames, int frameThreads) {
    Map<Measure, Percentiles> measures = new HashMap<>();
    all.forEach(
        measure -> Percentiles.of(measure, frames).ifPresent(p -> measures.put(measure, p)));
    return new Timing(measures, frameThreads);
  }

  public Optional<Percentiles> get(Measure measure) {
    return Optional.ofNullable(measures.get(measure));
  }

  /** The largest of the threads' p99 busy times, which a time budget judges. */
  public Optional<Double> busierP99() {
    return busyTimes().map(Percentiles::p99).max(Double::compare);
  }

  /** The longest that a thread was busy in any one frame, which a hitch budget judges. */
  public Optional<Double> busiestMax() {
    return busyTimes().map(Percentiles::max).max(Double::compare);
  }

  private Stream<Percentiles> busyTimes() {
    return measures.entrySet().stream()
        .filter(entry -> entry.getKey().isBusyTime() && entry.getKey().thread() < frameThreads)
        .map(Map.Entry::getValue);
  }
}
