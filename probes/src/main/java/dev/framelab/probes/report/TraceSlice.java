package dev.framelab.probes.report;

import dev.framelab.engine.loop.Phase;
import dev.framelab.probes.analysis.Measure;
import dev.framelab.probes.capture.FrameRecord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * One phase of one frame on its thread's track, in nanoseconds from the start of the run. A trace
 * viewer needs the slices of a track to nest, or not to touch.
 */
record TraceSlice(Measure measure, Phase phase, long from, long to) {
  /** Viewers read microseconds as doubles, and may put a start one nanosecond early. */
  private static final long GAP = 1;

  /**
   * A frame has each phase's first start and its total time. A wait may have been interrupted, so
   * it reaches to the next phase, and the loads are drawn inside the wait in which they began.
   */
  static List<TraceSlice> of(FrameRecord frame, boolean applicationThread) {
    List<TraceSlice> recorded = new ArrayList<>();
    TraceSlice loads = null;
    for (Measure measure : Measure.values()) {
      Phase phase = measure.phase();
      if (phase != null && phase.onApplicationThread() == applicationThread && frame.has(phase)) {
        long from = frame.start(phase);
        TraceSlice slice = new TraceSlice(measure, phase, from, from + frame.nanos(phase));
        if (phase == Phase.LOAD) {
          loads = slice;
        } else {
          recorded.add(slice);
        }
      }
    }
    recorded.sort(Comparator.comparingLong(TraceSlice::from));
    List<TraceSlice> slices = new ArrayList<>();
    for (int i = 0; i < recorded.size(); i++) {
      TraceSlice slice = recorded.get(i);
      long next = i + 1 < recorded.size() ? recorded.get(i + 1).from : slice.to;
      long end = slice.phase.isWait() ? next : Math.min(next, slice.to);
      slices.add(slice.endingBefore(end));
      // The wait's start and its length may each lose one.
      if (loads != null && loads.from > slice.from && loads.from < end - 3 * GAP) {
        slices.add(loads.endingBefore(Math.min(loads.to, end - 2 * GAP)));
      }
    }
    return slices;
  }

  long middle() {
    return from + (to - from) / 2;
  }

  private TraceSlice endingBefore(long end) {
    return new TraceSlice(measure, phase, from, Math.max(from, end - GAP));
  }
}
