package dev.framelab.workbench.timeline;

import static java.util.stream.Collectors.joining;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.reports.Summary;
import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.Measure;
import dev.framelab.probes.run.analysis.SlowFrame;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.workbench.timeline.BarLayout.Peak;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The timeline's words for a frame. Each time is named, since a frame has several. */
final class FrameCaptions {
  private FrameCaptions() {}

  /** Such as "52.0 ms application busy". */
  static String time(Peak peak) {
    return ms(peak.ms())
        + " "
        + (peak.measure().isBusyTime()
            ? peak.measure().label().toLowerCase(Locale.ROOT)
            : "since the frame before");
  }

  static String ms(double ms) {
    return Figures.decimal(ms, 1) + " ms";
  }

  /** Its times, and what else is to be said of it. The first time is the height of its bar. */
  static String of(Analysis analysis, FrameRecord frame, String separator) {
    Stream<String> times =
        Stream.concat(analysis.busyTimes().stream(), Stream.of(Measure.FRAME))
            .map(measure -> Peak.of(List.of(frame), measure))
            .sorted(Comparator.comparingDouble(Peak::ms).reversed())
            .map(FrameCaptions::time);
    return Stream.concat(times, Summary.frameNotes(analysis.run(), frame).stream())
        .collect(joining(separator, "frame " + frame.number() + ": ", ""));
  }

  /** Empty unless the frame was slow. */
  static Optional<String> cause(Analysis analysis, FrameRecord frame) {
    return analysis.slowFrames().of(frame).map(FrameCaptions::cause);
  }

  static String cause(SlowFrame slow) {
    return "Frame %s was slow (%s): %s."
        .formatted(slow.frame(), slow.cause().id(), slow.description());
  }
}
