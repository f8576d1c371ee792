package dev.framelab.probes.record;

import dev.framelab.engine.backend.PictureSink;
import dev.framelab.probes.wire.FrameMessage;
import dev.framelab.probes.wire.Launch;
import dev.framelab.probes.wire.SharedFile;
import java.nio.ByteBuffer;
import java.util.concurrent.locks.LockSupport;
import org.agrona.MutableDirectBuffer;
import org.jspecify.annotations.Nullable;

/** Gives the back end a slot to read each picture into, and lends some of them to the host. */
final class PictureLender implements PictureSink {
  /** A live picture need not change faster than a screen does, however fast the engine runs. */
  private static final long LIVE_INTERVAL_NANOS = 10_000_000;

  /** A measurement wants only a few pictures, and a recent one in case the game fails. */
  private static final long MEASURING_INTERVAL_NANOS = 1_000_000_000;

  private final SharedFile shared;
  private final Launch.@Nullable Measurement measurement;
  private int slot;
  private int width;
  private int height;
  private long lastLoan = -MEASURING_INTERVAL_NANOS;
  private long lastState;

  PictureLender(SharedFile shared, Launch.@Nullable Measurement measurement) {
    this.shared = shared;
    this.measurement = measurement;
  }

  @Override
  public ByteBuffer bufferFor(int width, int height) {
    this.width = width;
    this.height = height;
    return shared.picture(slot);
  }

  /** Writes the picture's size, and its slot if it goes on loan. Only a measurement ever waits. */
  boolean offer(MutableDirectBuffer message, long number, long state, long now) {
    boolean needed =
        measurement != null
            && (state != lastState
                || number == measurement.warmup()
                || number == measurement.total() - 1);
    while (needed && shared.pictureOnLoan()) {
      LockSupport.parkNanos(100_000);
    }
    long interval = measurement == null ? LIVE_INTERVAL_NANOS : MEASURING_INTERVAL_NANOS;
    boolean lend = (needed || now - lastLoan >= interval) && !shared.pictureOnLoan();
    message.putLong(FrameMessage.WIDTH, width);
    message.putLong(FrameMessage.HEIGHT, height);
    message.putLong(FrameMessage.PICTURE, lend ? slot : -1);
    if (lend) {
      shared.setPictureOnLoan(true);
      slot ^= 1;
      lastLoan = now;
      lastState = state;
    }
    return lend;
  }

  /** The message that carried the loan was dropped. */
  void takeBack() {
    shared.setPictureOnLoan(false);
  }
}
