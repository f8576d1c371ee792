package dev.framelab.probes.analysis;

import dev.framelab.probes.capture.Conditions;
import dev.framelab.probes.capture.FrameRecord;
import java.util.ArrayList;
import java.util.List;

/** A stretch of frames under one set of conditions, to hold against the others. */
public record Trial(
    Conditions conditions, int frames, double frameMs, double applicationMs, double renderMs) {
  /** Shorter stretches are a slider on its way to another value. */
  private static final int FEWEST_FRAMES = 20;

  private static final int MOST = 6;

  /** The newest few, oldest first, each with its p50 times. None if nothing was ever turned. */
  static List<Trial> of(List<FrameRecord> frames) {
    List<Trial> trials = new ArrayList<>();
    if (frames.stream().allMatch(frame -> frame.extras().conditions().equals(Conditions.NORMAL))) {
      return trials;
    }
    for (int end = frames.size();
        end > 0 && trials.size() < MOST;
        end = startOfStretch(frames, end)) {
      List<FrameRecord> stretch = lastStretch(frames.subList(0, end));
      if (stretch.size() >= FEWEST_FRAMES) {
        trials.add(
            0,
            new Trial(
                stretch.get(0).extras().conditions(),
                stretch.size(),
                median(stretch, Measure.FRAME),
                median(stretch, Measure.APPLICATION_BUSY),
                median(stretch, Measure.RENDER_BUSY)));
      }
    }
    return trials;
  }

  /** The frames since the conditions last changed, less those that were stepped through. */
  static List<FrameRecord> lastStretch(List<FrameRecord> frames) {
    return frames.subList(startOfStretch(frames, frames.size()), frames.size()).stream()
        .filter(frame -> !frame.extras().stepped())
        .toList();
  }

  private static int startOfStretch(List<FrameRecord> frames, int end) {
    int start = end;
    while (start > 0
        && frames
            .get(start - 1)
            .extras()
            .conditions()
            .equals(frames.get(end - 1).extras().conditions())) {
      start--;
    }
    return start;
  }

  private static double median(List<FrameRecord> frames, Measure measure) {
    return Percentiles.ofNanos(frames.stream().mapToLong(measure::nanos)).orElseThrow().p50();
  }
}
