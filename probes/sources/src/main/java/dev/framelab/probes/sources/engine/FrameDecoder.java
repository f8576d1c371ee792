package dev.framelab.probes.sources.engine;

import dev.framelab.probes.recorder.wire.FrameMessage;
import dev.framelab.probes.run.model.Conditions;
import dev.framelab.probes.run.model.Count;
import dev.framelab.probes.run.model.Counter;
import dev.framelab.probes.run.model.FrameRecord;
import dev.framelab.probes.run.model.HandOff;
import java.util.function.BiConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.agrona.DirectBuffer;

/** Reads a {@link FrameMessage}. */
final class FrameDecoder {
  private FrameDecoder() {}

  static FrameRecord record(DirectBuffer message) {
    long flags = message.getLong(FrameMessage.FLAGS);
    // The hand-off lists its phases in the engine's own order.
    return HandOff.frame(
        message.getLong(FrameMessage.NUMBER),
        message.getLong(FrameMessage.FRAME_NANOS),
        phase -> message.getLong(FrameMessage.phaseStart(phase)),
        phase -> message.getLong(FrameMessage.phaseNanos(phase)),
        phase -> message.getLong(FrameMessage.phaseProbeNanos(phase)),
        FrameRecord.counters(
            counter -> value(message, counter),
            message.getLong(FrameMessage.APPLICATION + FrameMessage.THREAD_BYTES),
            message.getLong(FrameMessage.RENDER + FrameMessage.THREAD_BYTES)),
        Conditions.of(
            message.getLong(FrameMessage.APPLICATION_WORK),
            message.getLong(FrameMessage.RENDER_WORK),
            (flags & FrameMessage.IN_SERIES) != 0,
            (flags & FrameMessage.BATCHED) != 0),
        (flags & FrameMessage.STEPPED) != 0);
  }

  /** Returns the previous array itself if nothing changed, which is the usual case. */
  static int[] pairs(DirectBuffer message, int[] previous) {
    int length = 2 * pairCount(message);
    IntUnaryOperator id =
        i -> message.getInt(i % 2 == 0 ? FrameMessage.mesh(i / 2) : FrameMessage.effect(i / 2));
    boolean same =
        previous.length == length
            && IntStream.range(0, length).allMatch(i -> previous[i] == id.applyAsInt(i));
    return same ? previous : IntStream.range(0, length).map(id).toArray();
  }

  static void changes(DirectBuffer message, BiConsumer<Integer, Count> byAsset) {
    for (int i = 0; i < (int) message.getLong(FrameMessage.CHANGE_COUNT); i++) {
      int at = FrameMessage.change(pairCount(message), i);
      byAsset.accept(
          message.getInt(at + FrameMessage.CHANGE_ID),
          new Count(
              message.getLong(FrameMessage.NUMBER),
              message.getChar(at + FrameMessage.CHANGE_REFERENCES),
              message.getChar(at + FrameMessage.CHANGE_GAME),
              message.getChar(at + FrameMessage.CHANGE_DRAWN),
              message.getChar(at + FrameMessage.CHANGE_PEAK),
              message.getChar(at + FrameMessage.CHANGE_BY_ASSETS)));
    }
  }

  private static int pairCount(DirectBuffer message) {
    return (int) message.getLong(FrameMessage.PAIR_COUNT);
  }

  private static long value(DirectBuffer message, Counter counter) {
    if (offsetOf(counter) < 0) {
      return -1;
    }
    long first = message.getLong(offsetOf(counter));
    boolean ofBothThreads = counter == Counter.PROBE_NANOS || counter == Counter.LOAD_BYTES;
    int toSecond = FrameMessage.RENDER - FrameMessage.APPLICATION;
    return ofBothThreads ? first + message.getLong(offsetOf(counter) + toSecond) : first;
  }

  /** It is -1 for what the engine does not count. */
  private static int offsetOf(Counter counter) {
    return switch (counter) {
      case KEYS_READ -> FrameMessage.KEYS_READ;
      case STEPS -> FrameMessage.STEPS;
      case PAIRS -> FrameMessage.PAIR_COUNT;
      case DROPPED -> FrameMessage.DROPPED;
      case DRAW_CALLS -> FrameMessage.DRAW_CALLS;
      case BINDS -> FrameMessage.BINDS;
      case TRIANGLES, UPLOADED_BYTES -> -1;
      case GPU_NANOS -> FrameMessage.GPU_NANOS;
      case KEY_DELAY_NANOS -> FrameMessage.KEY_DELAY;
      case COLLECTIONS -> FrameMessage.COLLECTIONS;
      case COLLECTION_MILLIS -> FrameMessage.COLLECTION_MILLIS;
      case PROBE_NANOS -> FrameMessage.APPLICATION + FrameMessage.THREAD_PROBE_NANOS;
      case LOAD_BYTES -> FrameMessage.APPLICATION + FrameMessage.THREAD_LOAD_BYTES;
      case APPLICATION_OFF_CPU_NANOS ->
          FrameMessage.APPLICATION + FrameMessage.THREAD_OFF_CPU_NANOS;
      case RENDER_OFF_CPU_NANOS -> FrameMessage.RENDER + FrameMessage.THREAD_OFF_CPU_NANOS;
    };
  }
}
