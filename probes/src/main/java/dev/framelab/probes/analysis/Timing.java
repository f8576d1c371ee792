package dev.framelab.probes.analysis;

import dev.framelab.probes.capture.FrameRecord;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** The statistics of each measure, over the frames in which it occurred. */
public record Timing(Map<Measure, Percentiles> measures) {
  /** One frame at 60 Hz. */
  public static final double BUDGET_MS = 1000 / 60.0;

  static Timing of(List<FrameRecord> frames) {
    Map<Measure, Percentiles> measures = new EnumMap<>(Measure.class);
    for (Measure measure : Measure.values()) {
      Percentiles.ofNanos(frames.stream().filter(measure::occurredIn).mapToLong(measure::nanos))
          .ifPresent(percentiles -> measures.put(measure, percentiles));
    }
    return new Timing(measures);
  }

  public Optional<Percentiles> get(Measure measure) {
    return Optional.ofNullable(measures.get(measure));
  }

  /** The larger of the two threads' p99 busy times, which a time budget judges. */
  public OptionalDouble busierP99() {
    return Stream.of(Measure.APPLICATION_BUSY, Measure.RENDER_BUSY)
        .flatMap(measure -> get(measure).stream())
        .mapToDouble(Percentiles::p99)
        .max();
  }
}
