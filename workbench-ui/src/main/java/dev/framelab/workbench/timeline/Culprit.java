package dev.framelab.workbench.timeline;

import dev.framelab.probes.run.analysis.Analysis;
import dev.framelab.probes.run.analysis.SlowFrame;
import dev.framelab.probes.run.analysis.SlowFrames;
import dev.framelab.probes.run.model.FrameRecord;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Finds the slow frame that made a neighbour's bar tall. The threads work on different frames at
 * once, so a hitch in one frame can delay the picture of another, or pause its thread too.
 */
final class Culprit {
  /** The application thread is at most this many frames ahead of the picture. */
  private static final int MOST_APART = 2;

  /** A paced frame's time jitters around the limit. At this many times the limit, it was late. */
  private static final double LATE = 1.5;

  private Culprit() {}

  /** Empty if the frame was not held up, or is itself among the slowest. */
  static Optional<SlowFrame> behind(Analysis analysis, FrameRecord frame) {
    SlowFrames slow = analysis.slowFrames();
    Optional<SlowFrame.Cause> own = slow.of(frame).map(SlowFrame::cause);
    double ms = frame.frameNanos() / 1e6;
    boolean mayBeAnEcho =
        own.map(cause -> cause == SlowFrame.Cause.GC || cause == SlowFrame.Cause.LOAD)
            .orElse(ms > LATE * slow.limitMs());
    if (!mayBeAnEcho) {
      return Optional.empty();
    }
    List<SlowFrame> near =
        slow.slowest().stream()
            .filter(other -> Math.abs(other.frame() - frame.number()) <= MOST_APART)
            .toList();
    if (near.stream().anyMatch(other -> other.frame() == frame.number())) {
      return Optional.empty();
    }
    return near.stream()
        .filter(other -> own.map(cause -> cause == other.cause()).orElse(other.ms() > ms / 2))
        .filter(
            other ->
                analysis.run().frame(other.frame()).filter(its -> overlap(its, frame)).isPresent())
        .min(Comparator.comparingLong(other -> Math.abs(other.frame() - frame.number())));
  }

  /** Whether the one was under way while the other's picture was awaited. */
  private static boolean overlap(FrameRecord one, FrameRecord other) {
    return one.spans().all().stream()
        .anyMatch(
            span ->
                span.start() < other.shownAt()
                    && span.end() > other.shownAt() - other.frameNanos());
  }
}
