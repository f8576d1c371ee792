package dev.framelab.probes.run.analysis;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.HandOff;
import dev.framelab.probes.run.model.Outline;
import dev.framelab.probes.run.model.Span;
import dev.framelab.probes.run.model.SpanKind;
import dev.framelab.probes.run.model.Spans;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * A few frames as bars, in a lane for each thread.
 *
 * @param rows for each thread, how many rows its lane needs
 */
public record Lanes(List<Bar> bars, List<Integer> rows, double milliseconds) {
  /**
   * One span of one frame.
   *
   * @param label such as "draw A": a phase that handles a frame structure names it
   * @param row within its lane. Work inside other work is a row lower; a wait is hollow, and takes
   *     none
   * @param from where it starts, from 0 to 1 across the picture
   */
  public record Bar(Span span, long frame, String label, int row, double from, double to) {
    public String description() {
      return "%s, frame %s: %s ms".formatted(label, frame, Figures.decimal(span.nanos() / 1e6, 3));
    }
  }

  /**
   * Shows the time from the first frame's start to the start {@code count} frames later. An
   * application thread runs ahead, so that takes two further frames.
   *
   * @param widened whether to give short stretches more room; the order of events stays true
   */
  public static Lanes of(Outline run, List<FrameRecord> frames, int count, boolean widened) {
    return frames.size() <= count
        ? between(run, List.of(), 0, 0, false)
        : between(run, frames, frames.get(0).start(), frames.get(count).start(), widened);
  }

  /** Shows what these frames did between two times of the run, in nanoseconds. */
  public static Lanes between(
      Outline run, List<FrameRecord> frames, long left, long right, boolean widened) {
    List<Bar> bars = new ArrayList<>();
    List<Integer> rows = new ArrayList<>(Collections.nCopies(run.threads().size(), 1));
    for (FrameRecord frame : frames) {
      for (Spans.Nested nested : frame.spans().nested()) {
        Span span = nested.span();
        double from = (double) (Math.max(left, span.start()) - left) / (right - left);
        double to = (double) (Math.min(right, span.end()) - left) / (right - left);
        if (to > from && right > left) {
          int row = (int) nested.around().stream().filter(outer -> !outer.kind().waits()).count();
          bars.add(new Bar(span, frame.number(), label(run, span.kind(), frame), row, from, to));
          rows.set(span.kind().thread(), Math.max(row + 1, rows.get(span.kind().thread())));
        }
      }
    }
    return new Lanes(widened ? widened(bars, rows.size()) : bars, rows, (right - left) / 1e6);
  }

  /** The rows of all the lanes above that thread's. */
  public int rowsAbove(int thread) {
    return rows.subList(0, thread).stream().reduce(0, Integer::sum);
  }

  /** A bar's row, counted over all the lanes. */
  public int rowOf(Bar bar) {
    return rowsAbove(bar.span().kind().thread()) + bar.row();
  }

  private static String label(Outline run, SpanKind kind, FrameRecord frame) {
    boolean named = List.of(HandOff.SUBMIT, HandOff.DRAW, HandOff.RELEASE).contains(kind.id());
    return kind.name() + (named ? run.when(Capability.SWAP, " " + frame.structure()) : "");
  }

  /** Gives each stretch between two edges about the room that the labels over it need. */
  private static List<Bar> widened(List<Bar> bars, int threads) {
    // An earlier thread's wait lasts through the last thread's spans, which give it its room.
    List<Bar> labelled =
        bars.stream()
            .filter(bar -> !bar.span.kind().waits() || bar.span.kind().thread() == threads - 1)
            .toList();
    double[] edges =
        bars.stream()
            .flatMapToDouble(bar -> DoubleStream.of(bar.from, bar.to))
            .sorted()
            .distinct()
            .toArray();
    double[] sums = new double[edges.length];
    for (int i = 1; i < edges.length; i++) {
      double from = edges[i - 1];
      double to = edges[i];
      double room = 0;
      for (Bar bar : labelled) {
        if (bar.from <= from && bar.to >= to) {
          room = Math.max(room, (bar.label.length() + 1.5) * (to - from) / (bar.to - bar.from));
        }
      }
      sums[i] = sums[i - 1] + room;
    }
    List<Bar> widened = new ArrayList<>();
    for (Bar bar : bars) {
      double whole = Math.max(1, sums[sums.length - 1]);
      double from = sums[Arrays.binarySearch(edges, bar.from)] / whole;
      double to = sums[Arrays.binarySearch(edges, bar.to)] / whole;
      widened.add(new Bar(bar.span, bar.frame, bar.label, bar.row, from, to));
    }
    return widened;
  }
}
