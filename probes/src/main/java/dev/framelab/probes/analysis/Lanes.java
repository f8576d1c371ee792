package dev.framelab.probes.analysis;

import static java.util.Objects.requireNonNull;

import dev.framelab.engine.loop.Phase;
import dev.framelab.probes.capture.FrameRecord;
import dev.framelab.probes.markup.Figures;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongToDoubleFunction;
import java.util.stream.LongStream;

/** A few frames as two lanes of bars, one for each thread. */
public record Lanes(List<Bar> bars, double milliseconds) {
  /**
   * One phase of one frame.
   *
   * @param from where it starts, from 0 to 1 across the picture
   */
  public record Bar(Measure measure, FrameRecord frame, double from, double to) {
    public boolean onApplicationThread() {
      return requireNonNull(measure.phase()).onApplicationThread();
    }

    /** Such as "draw A": a phase that handles a frame structure names it. */
    public String label() {
      boolean named =
          measure == Measure.SUBMIT || measure == Measure.DRAW || measure == Measure.RELEASE;
      return named ? measure.label() + " " + frame.structure() : measure.label();
    }

    public String description() {
      return "%s, frame %s: %s ms"
          .formatted(label(), frame.number(), Figures.decimal(measure.nanos(frame) / 1e6, 3));
    }
  }

  private record Span(Measure measure, FrameRecord frame, long from, long to) {}

  /**
   * Shows the time from the first frame's swap to the swap {@code count} frames later. The
   * application thread runs ahead, so that takes two further frames.
   *
   * @param widened whether to give short stretches more room; the order of events stays true
   */
  public static Lanes of(List<FrameRecord> frames, int count, boolean widened) {
    if (frames.size() <= count) {
      return new Lanes(List.of(), 0);
    }
    return between(
        frames, frames.get(0).start(Phase.SWAP), frames.get(count).start(Phase.SWAP), widened);
  }

  /** Shows what these frames did between two times of the run, in nanoseconds. */
  public static Lanes between(List<FrameRecord> frames, long left, long right, boolean widened) {
    List<Span> spans = new ArrayList<>();
    for (FrameRecord frame : frames) {
      for (Measure measure : Measure.values()) {
        Phase phase = measure.phase();
        if (phase != null && frame.has(phase)) {
          long from = Math.max(left, frame.start(phase));
          long to = Math.min(right, end(frame, phase));
          if (to > from) {
            spans.add(new Span(measure, frame, from, to));
          }
        }
      }
    }
    Map<Long, Double> places = widened ? widenedPlaces(spans) : Map.of();
    LongToDoubleFunction place =
        time -> places.getOrDefault(time, (double) (time - left) / (right - left));
    List<Bar> bars =
        spans.stream()
            .map(
                s ->
                    new Bar(
                        s.measure, s.frame, place.applyAsDouble(s.from), place.applyAsDouble(s.to)))
            .toList();
    return new Lanes(bars, (right - left) / 1e6);
  }

  /** A render-thread wait reaches to the next phase, since loads may have interrupted it. */
  private static long end(FrameRecord frame, Phase phase) {
    if (phase == Phase.RENDER_WAIT) {
      return frame.start(Phase.SWAP);
    }
    return phase == Phase.PACE && frame.has(Phase.RELEASE)
        ? frame.start(Phase.RELEASE)
        : frame.start(phase) + frame.nanos(phase);
  }

  private static Map<Long, Double> widenedPlaces(List<Span> spans) {
    long[] edges =
        spans.stream()
            .flatMapToLong(s -> LongStream.of(s.from, s.to))
            .sorted()
            .distinct()
            .toArray();
    double[] sums = new double[edges.length];
    for (int i = 1; i < edges.length; i++) {
      long from = edges[i - 1];
      long to = edges[i];
      sums[i] = sums[i - 1] + room(spans, from, to);
    }
    Map<Long, Double> places = new HashMap<>();
    for (int i = 0; i < edges.length; i++) {
      places.put(edges[i], sums[i] / sums[edges.length - 1]);
    }
    return places;
  }

  /** Enough that each bar over this stretch gets about the room for its label. */
  private static double room(List<Span> spans, long from, long to) {
    return spans.stream()
        .filter(s -> s.from <= from && s.to >= to && s.measure != Measure.APPLICATION_WAIT)
        .mapToDouble(s -> labelRoom(s.measure) * (to - from) / (s.to - s.from))
        .max()
        .orElse(0);
  }

  private static double labelRoom(Measure measure) {
    return measure.label().length()
        + (measure == Measure.SUBMIT || measure == Measure.DRAW || measure == Measure.RELEASE
            ? 3.5
            : 1.5);
  }
}
