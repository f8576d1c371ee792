package dev.framelab.probes.run.model;

import dev.framelab.probes.common.steering.FrameStructures;
import java.util.List;
import java.util.function.ToLongFunction;

/**
 * What one frame cost and held. Times are nanoseconds from the start of the run.
 *
 * @param start when the frame took over from the one before; with a hand-off, at its swap
 * @param shownAt when it had been presented, and any wait for the refresh was over
 * @param frameNanos the time since the frame before was shown
 * @param counters from {@link #counters(ToLongFunction, long...)}
 * @param stepped whether a pause came between its spans, so that its times are not typical
 */
@SuppressWarnings({"EnumOrdinal", "ArrayRecordComponent"}) // Kept small: a run may have a million.
public record FrameRecord(
    long number,
    long start,
    long shownAt,
    long frameNanos,
    Spans spans,
    long[] counters,
    Conditions conditions,
    boolean stepped) {
  private static final Counter[] COUNTERS = Counter.values();

  /** A frame of which only the times are known. */
  public static FrameRecord of(long number, long start, long shownAt, List<Span> spans) {
    long[] unknown = counters(counter -> counter == Counter.KEYS_READ ? 0 : -1);
    long nanos = shownAt - start;
    return new FrameRecord(
        number, start, shownAt, nanos, new Spans(spans), unknown, Conditions.NORMAL, false);
  }

  /** Packs the value of each counter, and then the bytes that each thread allocated. */
  public static long[] counters(ToLongFunction<Counter> value, long... allocated) {
    long[] all = new long[COUNTERS.length + allocated.length];
    for (Counter counter : COUNTERS) {
      all[counter.ordinal()] = value.applyAsLong(counter);
    }
    System.arraycopy(allocated, 0, all, COUNTERS.length, allocated.length);
    return all;
  }

  public long get(Counter counter) {
    return counters[counter.ordinal()];
  }

  FrameRecord with(Counter counter, long value) {
    long[] all = counters.clone();
    all[counter.ordinal()] = value;
    return new FrameRecord(number, start, shownAt, frameNanos, spans, all, conditions, stepped);
  }

  /** The heap bytes that a thread allocated, or -1 if they were not counted. */
  public long allocated(int thread) {
    return COUNTERS.length + thread < counters.length ? counters[COUNTERS.length + thread] : -1;
  }

  /** How much of a thread's busy time it was not running on a processor, or -1 if not known. */
  public long offCpuNanos(int thread) {
    return switch (thread) {
      case HandOff.APPLICATION -> get(Counter.APPLICATION_OFF_CPU_NANOS);
      case HandOff.RENDER -> get(Counter.RENDER_OFF_CPU_NANOS);
      default -> -1;
    };
  }

  /** The name of the structure that carried it, in a run that has a swap. */
  public String structure() {
    return FrameStructures.nameOf(number);
  }
}
