package dev.framelab.probes.run.store;

import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.Conditions;
import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.HandOff;
import dev.framelab.probes.run.model.Outline;
import dev.framelab.probes.run.model.Span;
import dev.framelab.probes.run.model.Spans;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToLongFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A frame as a row of numbers. First come the columns that its file's head names, then the bytes
 * that each thread allocated, and then four numbers for each span: its kind, start, end and
 * measured time.
 */
final class FrameRows {
  private static final long MAX_NANOS = 1L << 56;
  private static final int MAX_WORK_MS = 1 << 20;
  private static final int MAX_COLUMNS = 1_000;
  private static final Map<String, ToLongFunction<FrameRecord>> WRITTEN = written();
  static final List<String> COLUMNS = List.copyOf(WRITTEN.keySet());

  private final Map<String, Integer> positions = new HashMap<>();
  private final Outline outline;
  private final int version;

  FrameRows(Head head, int version) {
    this.outline = head.upToDate();
    this.version = version;
    head.columns().forEach(name -> positions.put(name, positions.size()));
    Refusal.require("columns", positions.size() == head.columns().size());
    Refusal.require("columns", positions.size() <= MAX_COLUMNS);
  }

  static long[] write(Outline outline, FrameRecord frame) {
    LongStream.Builder row = LongStream.builder();
    WRITTEN.values().forEach(column -> row.add(column.applyAsLong(frame)));
    IntStream.range(0, outline.threads().size()).mapToLong(frame::allocated).forEach(row);
    for (Span span : frame.spans().all()) {
      row.add(outline.spans().indexOf(span.kind()))
          .add(span.start())
          .add(span.end())
          .add(span.nanos());
    }
    return row.build().toArray();
  }

  FrameRecord read(long[] row) {
    int firstSpan = positions.size() + (version == 1 ? 0 : outline.threads().size());
    int extra = row.length - firstSpan;
    Refusal.require(Chunk.FRAME, version == 1 ? extra == 0 : extra >= 0 && extra % 4 == 0);
    long number = get(row, "number", 0, Json.LARGE);
    long nanos = time(row, "frameNanos");
    long[] allocated =
        version == 1
            ? new long[] {get(row, "applicationBytes"), get(row, "renderBytes")}
            : Arrays.copyOfRange(row, positions.size(), firstSpan);
    LongStream.of(allocated).forEach(bytes -> within("bytes", bytes, -Json.LARGE, Json.LARGE));
    long[] counters = FrameRecord.counters(counter -> counter(row, counter), allocated);
    Conditions conditions =
        Conditions.of(
            get(row, "applicationWorkMs", 0, MAX_WORK_MS),
            get(row, "renderWorkMs", 0, MAX_WORK_MS),
            get(row, "inSeries", 0, 1) == 1,
            get(row, "batched", 0, 1) == 1);
    boolean stepped = get(row, "stepped", 0, 1) == 1;
    if (version == 1) {
      IntToLongFunction start = i -> get(row, HandOff.PHASES.get(i).id() + "Start", -1, MAX_NANOS);
      IntToLongFunction total = i -> time(row, HandOff.PHASES.get(i).id() + "Nanos");
      return HandOff.frame(number, nanos, start, total, counters, conditions, stepped);
    }
    List<Span> spans = new ArrayList<>();
    for (int at = firstSpan; at < row.length; at += 4) {
      int kind = (int) within("span", row[at], 0, outline.spans().size() - 1L);
      Arrays.stream(row, at + 1, at + 4).forEach(time -> within("span", time, 0, MAX_NANOS));
      spans.add(new Span(outline.spans().get(kind), row[at + 1], row[at + 2], row[at + 3]));
    }
    long start = time(row, "start");
    long shownAt = time(row, "shownAt");
    return new FrameRecord(
        number, start, shownAt, nanos, new Spans(spans), counters, conditions, stepped);
  }

  /** A counter that was added after the file was saved is -1, for not measured. */
  private long counter(long[] row, Counter counter) {
    String id = counter.id();
    long value = positions.containsKey(id) ? get(row, id) : -1;
    return switch (counter) {
      case GPU_NANOS -> value; // The driver may have said anything.
      case KEY_DELAY_NANOS -> within(id, value, -MAX_NANOS, MAX_NANOS);
      case TRIANGLES,
          UPLOADED_BYTES,
          PROBE_NANOS,
          LOAD_BYTES,
          APPLICATION_OFF_CPU_NANOS,
          RENDER_OFF_CPU_NANOS ->
          within(id, value, -1, MAX_NANOS);
      case KEYS_READ -> {
        Refusal.require(id, Long.SIZE - Long.numberOfLeadingZeros(value) <= outline.keys().size());
        yield value;
      }
      case PAIRS, DROPPED, DRAW_CALLS, BINDS ->
          within(id, value, outline.has(Capability.SUBMITS) ? 0 : -1, Integer.MAX_VALUE);
      default -> within(id, value, -1, Integer.MAX_VALUE);
    };
  }

  private long get(long[] row, String column) {
    int position = positions.getOrDefault(column, -1);
    Refusal.require(column, position >= 0);
    return row[position];
  }

  private long get(long[] row, String column, long least, long most) {
    return within(column, get(row, column), least, most);
  }

  /** A time is never negative, and is far below where sums of it overflow. */
  private long time(long[] row, String column) {
    return get(row, column, 0, MAX_NANOS);
  }

  private static long within(String name, long value, long least, long most) {
    Refusal.require(name, value >= least && value <= most);
    return value;
  }

  private static Map<String, ToLongFunction<FrameRecord>> written() {
    Map<String, ToLongFunction<FrameRecord>> columns = new LinkedHashMap<>();
    columns.put("number", FrameRecord::number);
    columns.put("start", FrameRecord::start);
    columns.put("shownAt", FrameRecord::shownAt);
    columns.put("frameNanos", FrameRecord::frameNanos);
    for (Counter counter : Counter.values()) {
      columns.put(counter.id(), frame -> frame.get(counter));
    }
    columns.put("applicationWorkMs", frame -> frame.conditions().applicationWorkMs());
    columns.put("renderWorkMs", frame -> frame.conditions().renderWorkMs());
    columns.put("inSeries", frame -> frame.conditions().inSeries() ? 1 : 0);
    columns.put("batched", frame -> frame.conditions().batched() ? 1 : 0);
    columns.put("stepped", frame -> frame.stepped() ? 1 : 0);
    return columns;
  }
}
