package dev.framelab.probes.run.analysis;

import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.run.model.FrameMarks;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.Marks;
import dev.framelab.probes.run.model.SpanKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The statistics of a run's zones and counters.
 *
 * @param zones over the frames that the timing statistics cover, the most time first
 * @param counters over the measured frames, in the order in which they were named
 * @param summed zones that are in the statistics, but were past the limit for single zones
 * @param untimed zones that were only counted
 * @param notes sentences on what the figures leave out
 */
public record MarkFigures(
    List<ZoneRow> zones, List<CounterRow> counters, long summed, long untimed, List<String> notes) {
  public static final String METHOD =
      "A zone's time is that of all its calls in a frame, with the zones inside it, over the frames in which it closed.";

  /**
   * One zone on one thread.
   *
   * @param index its place among {@link Marks.Names#zones}
   * @param frames those in which it occurred
   * @param ms of its time in each of those frames
   * @param meanMs its time, spread over all the frames that are covered
   */
  public record ZoneRow(
      int index,
      SpanKind kind,
      String thread,
      long calls,
      int frames,
      Percentiles ms,
      double meanMs) {
    public String name() {
      return kind.name();
    }
  }

  /** One counter, over the frames in which it had a value. */
  public record CounterRow(int index, String name, double min, double max, double last) {}

  public static MarkFigures of(Analysis analysis) {
    Marks marks = analysis.run().marks();
    if (marks.frames().isEmpty()) {
      return new MarkFigures(List.of(), List.of(), 0, 0, List.of());
    }
    List<FrameMarks> measured = marksOf(marks, analysis.frames());
    long summed = sum(measured, FrameMarks.Dropped::summed);
    long untimed = sum(measured, FrameMarks.Dropped::untimed);
    List<String> notes = new ArrayList<>();
    if (summed > 0) {
      notes.add(
          "Past the limit of 16,384 a frame, %s had no room in the lanes and the trace. These times and calls include them."
              .formatted(Figures.count(summed, "zone")));
    }
    if (untimed > 0) {
      notes.add(
          "Counted but not timed: %s, past the limit %s."
              .formatted(
                  Figures.count(untimed, "zone"),
                  analysis.outline().isWatched()
                      ? "on names or on threads"
                      : "of 500 names or of 16 threads at once"));
    }
    if (measured.stream().anyMatch(frame -> frame.dropped().counters())) {
      notes.add(
          "Counters past the limit of %s names were not recorded."
              .formatted(marks.names().counters().size()));
    }
    if (analysis.frames().stream().anyMatch(frame -> marks.totalsGone(frame.number()))) {
      notes.add(
          "Zones and counters before frame %s are no longer kept."
              .formatted(marks.frames().get(0).frame()));
    }
    return new MarkFigures(zones(analysis), counters(marks, measured), summed, untimed, notes);
  }

  public boolean isEmpty() {
    return zones.isEmpty() && counters.isEmpty() && notes.isEmpty();
  }

  /** A counter's value, whole if it is whole. A dash stands for none. */
  public static String text(double value) {
    if (Double.isNaN(value)) {
      return "–";
    }
    boolean tiny = value != 0 && Math.abs(value) < 0.01;
    return tiny || Math.abs(value) >= 1e15
        ? String.format(Locale.ROOT, "%.3g", value)
        : Figures.average(value + 0.0);
  }

  private static List<ZoneRow> zones(Analysis analysis) {
    Marks marks = analysis.run().marks();
    ZoneSpans spans = new ZoneSpans(analysis.run());
    int kinds = spans.kinds().size();
    long[] calls = new long[kinds];
    List<LongStream.Builder> times = Stream.generate(LongStream::builder).limit(kinds).toList();
    for (FrameMarks frame : marksOf(marks, analysis.timedFrames())) {
      for (int i = 0; i < frame.totals(); i++) {
        FrameMarks.Total total = frame.total(i);
        calls[total.kind()] += total.calls();
        times.get(total.kind()).add(total.nanos());
      }
    }
    long covered =
        analysis.timedFrames().stream().filter(f -> !marks.totalsGone(f.number())).count();
    List<ZoneRow> rows = new ArrayList<>();
    for (int i = 0; i < kinds; i++) {
      long[] nanos = times.get(i).build().toArray();
      if (nanos.length > 0) {
        SpanKind kind = spans.kinds().get(i);
        rows.add(
            new ZoneRow(
                i,
                kind,
                spans.threads().get(kind.thread()).name(),
                calls[i],
                nanos.length,
                Percentiles.ofNanos(LongStream.of(nanos)).orElseThrow(),
                LongStream.of(nanos).asDoubleStream().sum() / covered / 1e6));
      }
    }
    rows.sort(Comparator.comparingDouble(row -> -row.meanMs()));
    return rows;
  }

  private static List<CounterRow> counters(Marks marks, List<FrameMarks> frames) {
    List<CounterRow> rows = new ArrayList<>();
    for (int i = 0; i < marks.names().counters().size(); i++) {
      DoubleSummaryStatistics values = new DoubleSummaryStatistics();
      double last = Double.NaN;
      for (FrameMarks frame : frames) {
        if (!Double.isNaN(frame.counter(i))) {
          last = frame.counter(i);
          values.accept(last);
        }
      }
      if (values.getCount() > 0) {
        String name = marks.names().counters().get(i);
        rows.add(new CounterRow(i, name, values.getMin(), values.getMax(), last));
      }
    }
    return rows;
  }

  /** Both lists rise, so one pass finds the marks of all those frames. */
  private static List<FrameMarks> marksOf(Marks marks, List<FrameRecord> frames) {
    List<FrameMarks> all = marks.frames();
    List<FrameMarks> found = new ArrayList<>();
    int next = 0;
    for (FrameRecord frame : frames) {
      while (next < all.size() && all.get(next).frame() < frame.number()) {
        next++;
      }
      if (next < all.size() && all.get(next).frame() == frame.number()) {
        found.add(all.get(next));
      }
    }
    return found;
  }

  private static long sum(List<FrameMarks> frames, ToLongFunction<FrameMarks.Dropped> count) {
    return frames.stream().map(FrameMarks::dropped).mapToLong(count).sum();
  }
}
