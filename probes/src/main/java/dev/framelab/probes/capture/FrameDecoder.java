package dev.framelab.probes.capture;

import dev.framelab.probes.wire.FrameMessage;
import java.util.function.BiConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.agrona.DirectBuffer;

/** Reads a {@link FrameMessage}. */
final class FrameDecoder {
  private FrameDecoder() {}

  static FrameRecord record(DirectBuffer message) {
    long[] times = new long[2 * FrameMessage.PHASES];
    for (int phase = 0; phase < FrameMessage.PHASES; phase++) {
      times[2 * phase] = message.getLong(FrameMessage.phaseStart(phase));
      times[2 * phase + 1] = message.getLong(FrameMessage.phaseNanos(phase));
    }
    return new FrameRecord(
        message.getLong(FrameMessage.NUMBER),
        times,
        message.getLong(FrameMessage.FRAME_NANOS),
        message.getLong(FrameMessage.KEYS_READ),
        (int) message.getLong(FrameMessage.STEPS),
        pairCount(message),
        (int) message.getLong(FrameMessage.DROPPED),
        (int) message.getLong(FrameMessage.DRAW_CALLS),
        (int) message.getLong(FrameMessage.BINDS),
        message.getLong(FrameMessage.APPLICATION_BYTES),
        message.getLong(FrameMessage.RENDER_BYTES),
        extras(message));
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
              message.getChar(at + FrameMessage.CHANGE_PEAK)));
    }
  }

  private static int pairCount(DirectBuffer message) {
    return (int) message.getLong(FrameMessage.PAIR_COUNT);
  }

  private static FrameExtras extras(DirectBuffer message) {
    long flags = message.getLong(FrameMessage.FLAGS);
    Conditions conditions =
        new Conditions(
            (int) message.getLong(FrameMessage.APPLICATION_WORK),
            (int) message.getLong(FrameMessage.RENDER_WORK),
            (flags & FrameMessage.IN_SERIES) != 0,
            (flags & FrameMessage.BATCHED) != 0);
    return new FrameExtras(
        message.getLong(FrameMessage.GPU_NANOS),
        message.getLong(FrameMessage.KEY_DELAY),
        (int) message.getLong(FrameMessage.COLLECTIONS),
        (int) message.getLong(FrameMessage.COLLECTION_MILLIS),
        conditions.equals(Conditions.NORMAL) ? Conditions.NORMAL : conditions,
        (flags & FrameMessage.STEPPED) != 0);
  }
}
