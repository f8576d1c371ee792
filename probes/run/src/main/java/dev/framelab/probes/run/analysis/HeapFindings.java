package dev.framelab.probes.run.analysis;

import dev.framelab.probes.common.markup.Figures;
import java.util.stream.Stream;

/** The warning about a heap that keeps growing. */
final class HeapFindings {
  private HeapFindings() {}

  static Stream<Finding> of(Analysis analysis) {
    HeapTrend.Growth growth = HeapTrend.of(analysis).growth();
    if (growth == null) {
      return Stream.of();
    }
    long limit = analysis.run().heap().maxBytes();
    long room = limit - growth.to().bytes();
    String message =
        "The heap grows by %s a second. What full collections leave of it rose %s times in %s s, from %s to %s."
            .formatted(
                HeapTrend.megabytes(growth.bytesPerSecond()),
                growth.rises(),
                Figures.decimal(growth.seconds(), 1),
                HeapTrend.megabytes(growth.from().bytes()),
                HeapTrend.megabytes(growth.to().bytes()));
    if (room > 0 && !analysis.partial()) {
      message +=
          " At that rate its %s MB run out in about %s."
              .formatted(
                  Figures.count(limit >> 20), roughly((double) room / growth.bytesPerSecond()));
    }
    Finding.Place place = Finding.Place.ofFrame(growth.to().frame());
    return Stream.of(Rule.HEAP_GROWTH.found(message, place, 1, ""));
  }

  private static String roughly(double seconds) {
    return seconds < 120
        ? Figures.count((long) Math.ceil(seconds), "second")
        : Figures.count(Math.round(seconds / 60), "minute");
  }
}
