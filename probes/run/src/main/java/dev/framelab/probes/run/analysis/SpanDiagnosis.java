package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.model.FrameMarks;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.Marks;
import dev.framelab.probes.run.model.Run;
import dev.framelab.probes.run.model.SpanKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/**
 * Finds the span and the zone that took a slow frame's extra time, in a run that has no samples. A
 * clock does not show why they took it, so the cause stays unknown.
 */
final class SpanDiagnosis {
  /** Two stretches that each have this share of the extra time must lie one inside the other. */
  private static final double MOST = 0.6;

  private static final int TYPICAL_FRAMES = 201;

  private final Run run;
  private final List<FrameRecord> spread;
  private final Map<Object, Long> usual = new HashMap<>();

  /** A span or a zone in the slow frame, with its time and how much of that is extra. */
  private record Share<T>(T of, long nanos, long extra) {}

  /** Those frames, of which there is at least one, show what is usual. */
  SpanDiagnosis(Run run, List<FrameRecord> frames) {
    this.run = run;
    int count = Math.min(frames.size(), TYPICAL_FRAMES);
    spread =
        IntStream.range(0, count)
            .mapToObj(i -> frames.get((int) ((long) i * frames.size() / count)))
            .toList();
  }

  /** The typical time is that of this thread. All of a frame that does not stand out is extra. */
  SlowFrame diagnose(FrameRecord frame, int thread, TimeAccount account, double typicalNanos) {
    boolean standsOut = account.busy > 1.5 * typicalNanos;
    double extra = account.busy - (standsOut ? typicalNanos : 0);
    List<Share<SpanKind>> spans = new ArrayList<>();
    for (SpanKind kind : frame.spans().kinds()) {
      if (kind.thread() == thread && !kind.waits()) {
        spans.add(share(kind, frame, standsOut, one -> one.spans().nanos(kind)));
      }
    }
    Optional<Share<SpanKind>> span = deepest(spans, extra);
    Optional<Share<Marks.Kind>> zone = deepest(zones(frame, thread, standsOut), extra);
    SlowFrame.Stretch stretch =
        new SlowFrame.Stretch(
            span.map(found -> found.of().name()).orElse(null), zone.map(Share::of).orElse(null));
    return new SlowFrame(
        frame.number(),
        thread,
        account.busy / 1e6,
        account.own() / 1e6,
        0,
        SlowFrame.Cause.UNKNOWN,
        null,
        0,
        standsOut ? "slower than usual" : "about as slow as usual, mostly",
        stretch);
  }

  private List<Share<Marks.Kind>> zones(FrameRecord frame, int thread, boolean standsOut) {
    Marks marks = run.marks();
    FrameMarks own = marks.of(frame.number()).orElse(null);
    int lane = marks.names().threads().indexOf(run.outline().threads().get(thread).name());
    List<Share<Marks.Kind>> zones = new ArrayList<>();
    for (int i = 0; own != null && i < own.totals(); i++) {
      int index = own.total(i).kind();
      Marks.Kind kind = marks.names().zones().get(index);
      if (kind.thread() == lane) {
        ToLongFunction<FrameRecord> nanos =
            one -> marks.of(one.number()).map(all -> all.nanos(index)).orElse(0L);
        zones.add(share(kind, frame, standsOut, nanos));
      }
    }
    // A zone that is longer than the thread was busy lies around a wait, so it explains nothing.
    long busy = frame.spans().busyNanos(thread);
    zones.removeIf(zone -> zone.nanos() > busy);
    return zones;
  }

  private <T extends Record> Share<T> share(
      T of, FrameRecord frame, boolean standsOut, ToLongFunction<FrameRecord> time) {
    long nanos = time.applyAsLong(frame);
    return new Share<>(
        of, nanos, nanos - (standsOut ? usual.computeIfAbsent(of, key -> median(time)) : 0));
  }

  private long median(ToLongFunction<FrameRecord> time) {
    return Math.max(0, spread.stream().mapToLong(time).sorted().toArray()[(spread.size() - 1) / 2]);
  }

  /** Of those that have most of the extra time, the shortest lies inside the others. */
  private static <T> Optional<Share<T>> deepest(List<Share<T>> shares, double extra) {
    return shares.stream()
        .filter(share -> share.extra() >= MOST * extra)
        .min(Comparator.comparingLong(Share::nanos));
  }
}
