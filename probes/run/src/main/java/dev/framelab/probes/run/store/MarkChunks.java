package dev.framelab.probes.run.store;

import dev.framelab.probes.run.model.FrameMarks;
import dev.framelab.probes.run.model.FrameZones;
import dev.framelab.probes.run.model.Marks;
import dev.framelab.probes.run.model.Recording;
import dev.framelab.probes.run.model.Run;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Stores a run's zones and counters: one chunk of names, and one for each frame that has any. */
final class MarkChunks implements OptionalChunks {
  private static final String NAMES = "mark";
  private static final String FRAME = "zone";
  private static final long MAX_NANOS = 1L << 56;
  private static final int FRAME_BYTES = 160;

  /** Far above what a recorder allows, and few enough to lay out and to look through. */
  private static final int MAX_NAMES = 1_000;

  /**
   * The body of the chunk of names.
   *
   * @param from the first frame that ever had zones or counters, or -1
   */
  record Named(Marks.Names names, List<Marks.Misuse> misuses, long from) {}

  /**
   * The body of a frame's chunk.
   *
   * @param totals three numbers for each: its kind, calls and time
   * @param zones four for each: its kind, its end less that of the zone before, its length, and the
   *     probes' time inside it
   * @param counters "NaN" for one that has no value
   */
  @SuppressWarnings("ArrayRecordComponent")
  record Body(
      long frame, long[] totals, long[] zones, double[] counters, FrameMarks.Dropped dropped) {}

  @Override
  public List<Part> write(Run run) {
    Marks marks = run.marks();
    List<Part> parts = new ArrayList<>();
    if (!marks.equals(Marks.NONE)) {
      Named named = new Named(marks.names(), marks.misuses(), marks.firstFrame());
      parts.add(new Part(-1, () -> new Chunk(NAMES, Json.bytes(named))));
    }
    Map<Long, FrameZones> singles = new HashMap<>();
    marks.singles().forEach(zones -> singles.put(zones.frame(), zones));
    for (FrameMarks frame : marks.frames()) {
      FrameZones zones = singles.get(frame.frame());
      parts.add(new Part(frame.frame(), () -> new Chunk(FRAME, Json.bytes(body(frame, zones)))));
    }
    return parts;
  }

  @Override
  public void read(Chunk chunk, Recording run, LongConsumer take) {
    if (chunk.kind().equals(NAMES)) {
      take.accept(4L * chunk.body().length);
      Named named = Json.read(chunk, Named.class);
      Marks.Names names = named.names();
      Refusal.require(
          NAMES, Math.max(names.threads().size(), names.counters().size()) <= MAX_NAMES);
      run.marks().named(names);
      run.marks().began(named.from());
      for (int i = 0; i < named.misuses().size(); i++) {
        run.marks().misused(i, named.misuses().get(i));
      }
    } else if (chunk.kind().equals(FRAME)) {
      Body body = Json.read(chunk, Body.class);
      long numbers = (long) body.totals().length + body.zones().length + body.counters().length;
      take.accept(FRAME_BYTES + Long.BYTES * numbers);
      run.marks()
          .add(
              new FrameMarks(body.frame(), totals(body.totals()), body.counters(), body.dropped()),
              zones(body.frame(), body.zones()));
    }
  }

  private static Body body(FrameMarks frame, @Nullable FrameZones zones) {
    long[] totals =
        IntStream.range(0, frame.totals())
            .mapToObj(frame::total)
            .flatMapToLong(total -> LongStream.of(total.kind(), total.calls(), total.nanos()))
            .toArray();
    LongStream.Builder row = LongStream.builder();
    for (int i = 0; zones != null && i < zones.size(); i++) {
      long length = zones.end(i) - zones.start(i);
      long step = zones.end(i) - (i == 0 ? 0 : zones.end(i - 1));
      row.add(zones.kind(i)).add(step).add(length).add(length - zones.nanos(i));
    }
    double[] counters = IntStream.range(0, frame.counters()).mapToDouble(frame::counter).toArray();
    return new Body(frame.frame(), totals, row.build().toArray(), counters, frame.dropped());
  }

  private static List<FrameMarks.Total> totals(long[] row) {
    Refusal.require("totals", row.length % 3 == 0);
    List<FrameMarks.Total> totals = new ArrayList<>();
    for (int at = 0; at < row.length; at += 3) {
      Refusal.require("totals", row[at] == (int) row[at] && row[at + 2] <= MAX_NANOS);
      totals.add(new FrameMarks.Total((int) row[at], row[at + 1], row[at + 2]));
    }
    return totals;
  }

  private static FrameZones zones(long frame, long[] row) {
    Refusal.require(
        "zones",
        row.length % 4 == 0 && LongStream.of(row).allMatch(n -> n >= -MAX_NANOS && n <= MAX_NANOS));
    FrameZones.Builder zones = new FrameZones.Builder();
    long end = 0;
    for (int at = 0; at < row.length; at += 4) {
      end += row[at + 1];
      Refusal.require("zones", row[at] == (int) row[at] && end <= MAX_NANOS);
      zones.add((int) row[at], end - row[at + 2], end, row[at + 3]);
    }
    return zones.build(frame);
  }
}
